//! The window and its event loop.

#[cfg(target_os = "linux")]
mod focus;

use std::sync::Arc;

use muster_render::{Detail, Gpu, Renderer};
use muster_ui::Quality;
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

use crate::{App, Error, Note};

const NUMPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};
/// Where nothing else paces the frames, as when the window is hidden.
const SHORTEST_FRAME: std::time::Duration = std::time::Duration::from_millis(4);

/// Returns when the player leaves. The app is made only once there is a display to show it on.
pub fn run_window(make_app: impl FnOnce() -> App, tell: &mut dyn FnMut(Note)) -> Result<(), Error> {
    let no_display = |_| Error::NoDisplay("there is no display".into());
    let event_loop = EventLoop::new().map_err(no_display)?;
    let mut runner = Runner { app: make_app(), screen: None, failure: None, tell };
    runner.app.records_games = true;
    event_loop.run_app(&mut runner).map_err(|error| Error::NoDisplay(error.to_string()))?;
    runner.failure.map_or(Ok(()), Err)
}

struct Screen {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    renderer: Renderer,
    input: egui_winit::State,
    is_fullscreen: bool,
    holds_alt: bool,
}

struct Runner<'a> {
    app: App,
    screen: Option<Screen>,
    failure: Option<Error>,
    tell: &'a mut dyn FnMut(Note),
}

fn detail(quality: Quality, gpu: &Gpu) -> Detail {
    if quality == Quality::Low || quality == Quality::Automatic && gpu.is_software() {
        Detail::Low
    } else {
        Detail::High
    }
}

impl Screen {
    fn open(event_loop: &ActiveEventLoop, app: &App) -> Result<Self, Error> {
        let attributes = Window::default_attributes()
            .with_title("Muster")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(640, 400));
        let window =
            Arc::new(event_loop.create_window(attributes).map_err(|it| Error::NoDisplay(it.to_string()))?);
        let (instance, no_gpu) = (Gpu::instance(), |cause: &str| muster_render::Error::NoGpu(cause.into()));
        let surface = instance
            .create_surface(Arc::clone(&window))
            .map_err(|_| no_gpu("no driver can draw on the window"))?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        // Colours are sRGB already, and must not be converted again.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|it| formats.contains(it));
        let (format, usual) = format
            .zip(surface.get_default_config(&gpu.adapter, 0, 0))
            .ok_or_else(|| no_gpu("the window has no usable format"))?;
        let configuration =
            wgpu::SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoVsync, ..usual };
        let renderer = Renderer::new(&gpu, format, detail(app.settings.quality, &gpu));
        let (scale, largest) = (window.scale_factor() as f32, gpu.largest_texture() as usize);
        let input = egui_winit::State::new(
            app.ctx.clone(),
            egui::ViewportId::ROOT,
            &window,
            Some(scale),
            None,
            Some(largest),
        );
        #[cfg(target_os = "linux")]
        focus::take_if_unclaimed(&window);
        Ok(Self {
            window,
            surface,
            configuration,
            gpu,
            renderer,
            input,
            is_fullscreen: false,
            holds_alt: false,
        })
    }

    fn draw(&mut self, app: &mut App) {
        let size: [u32; 2] = self.window.inner_size().into();
        if size.contains(&0) {
            return;
        }
        if [self.configuration.width, self.configuration.height] != size {
            [self.configuration.width, self.configuration.height] = size;
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        app.fit(size, self.window.scale_factor() as f32);
        // Waiting for the screen comes first, so that the picture is as fresh as it can be.
        let target = self.surface.get_current_texture();
        let (overlay, output) = app.frame(self.input.take_egui_input(&self.window));
        self.input.handle_platform_output(&self.window, output);
        self.renderer.set_detail(&self.gpu, detail(app.settings.quality, &self.gpu));
        match target {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                self.renderer.draw(
                    &self.gpu,
                    &target.texture.create_view(&Default::default()),
                    &app.scene,
                    overlay,
                );
                self.gpu.queue.present(target);
            }
            other => {
                self.renderer.skip(&self.gpu, overlay);
                if matches!(other, CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Lost) {
                    self.configuration.width = 0;
                }
            }
        }
        if std::mem::replace(&mut self.is_fullscreen, app.settings.fullscreen) != self.is_fullscreen {
            self.window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
            self.confine_pointer();
        }
    }

    /// So that scrolling by the edges works beside a second monitor. Not every system can.
    fn confine_pointer(&self) {
        _ = self.window.set_cursor_grab(if self.is_fullscreen {
            CursorGrabMode::Confined
        } else {
            CursorGrabMode::None
        });
    }

    /// Takes the keys that egui has no name for, and says whether it did.
    fn take_key(&self, app: &mut App, event: &KeyEvent) -> bool {
        let PhysicalKey::Code(code) = event.physical_key else { return false };
        if let Some(digit) = NUMPAD.iter().position(|&key| key == code)
            && let Some(session) = app.session_mut().filter(|session| !session.is_typing())
        {
            if !event.repeat {
                session.take_numpad_key(digit as u8, event.state.is_pressed());
            }
            return true;
        }
        match (code, app.session_mut()) {
            _ if !event.state.is_pressed() || event.repeat => return false,
            (KeyCode::Enter, _) if self.holds_alt => app.settings.fullscreen = !app.settings.fullscreen,
            (KeyCode::Pause, Some(session)) => session.toggle_pause(),

            _ => return false,
        }
        true
    }
}

impl ApplicationHandler for Runner<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop, &self.app) {
                Ok(screen) => self.screen = Some(screen),
                Err(error) => self.failure = Some(error),
            }
        }
        if self.failure.is_some() {
            event_loop.exit();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        match &event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::RedrawRequested => {
                event_loop.set_control_flow(ControlFlow::wait_duration(SHORTEST_FRAME));
                screen.draw(&mut self.app);
                self.app.take_notes().into_iter().for_each(&mut *self.tell);
                if self.app.wants_to_quit {
                    event_loop.exit();
                }
                return;
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if screen.take_key(&mut self.app, event) =>
            {
                return;
            }
            WindowEvent::ModifiersChanged(modifiers) => screen.holds_alt = modifiers.state().alt_key(),
            WindowEvent::Focused(true) => screen.confine_pointer(),
            _ => {}
        }
        _ = screen.input.on_window_event(&screen.window, &event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let is_early = matches!(event_loop.control_flow(), ControlFlow::WaitUntil(due) if std::time::Instant::now() < due);
        if let Some(screen) = self.screen.as_ref().filter(|_| !is_early) {
            screen.window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while its display is still there.
        self.screen = None;
    }
}
