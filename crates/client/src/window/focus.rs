//! The keyboard on an X server that has no window manager to hand it out, such as a kiosk's or Xvfb.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

/// Takes the focus only if no window has it.
pub fn take_if_unclaimed(window: &Window) -> Option<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let holder = server.get_input_focus().ok()?.reply().ok()?.focus;
    [InputFocus::NONE, InputFocus::POINTER_ROOT].map(u32::from).contains(&holder).then_some(())?;
    let own = u32::try_from(handle.window).ok()?;
    server.set_input_focus(InputFocus::POINTER_ROOT, own, x11rb::CURRENT_TIME).ok()?.check().ok()
}
