use muster_jass::Vm;

use crate::host::{Host, load, main, program, reload, save};

/// Touches every part of the saved form.
pub const SCRIPT: &str = r#"
globals
    constant integer DEPTH = 2
    integer later
    real array reals
    string text = "go" + I2S(1)
endglobals
function Square takes integer n returns integer
    return n * n
endfunction
function Child takes nothing returns integer
    set later = 4
    return Same(later) % 3
endfunction
function Walk takes integer n returns integer
    local string array names
    local integer unset
    local boolean flag = n > 0 and Same(n) != 9 or not (reals[1] <= 0.5)
    set names[n] = text + I2S(n)
    set reals[n] = n / 4.
    if flag then
        set unset = Square(n) + Walk(n - 1)
        call Note(names[n])
        return unset
    endif
    call Sleep()
    return Run(function Child)
endfunction
function main takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= 2
        call Int(100 * i + Walk(DEPTH))
        set i = i + 1
    endloop
    call Real(reals[2] - later)
endfunction
"#;

const TRACE: &str = "go11 go12 6 go11 go12 106 -3.5";

#[test]
fn reloading_at_every_pause_changes_nothing() {
    let mut plain = Host::new(program(SCRIPT), Some(1000));
    let mut reloaded = Host::new(program(SCRIPT), Some(1000));
    reloaded.at_pause = reload;
    assert_eq!(plain.run_main(), TRACE);
    assert_eq!(reloaded.run_main(), TRACE);
    assert!(save(&plain.vm) == save(&reloaded.vm));
}

/// The file holds [`SCRIPT`] at its first sleep. It stands for users' saves, so never write it again.
#[test]
fn the_first_saved_form_still_runs() {
    let (vm, thread): (Vm, _) = ciborium::from_reader(&include_bytes!("first_format.cbor")[..]).unwrap();
    let mut host = Host::of(vm);
    while host.vm.is_alive(thread) {
        host.run(thread);
    }
    assert_eq!(host.notes.join(" "), TRACE);
}

#[test]
fn dead_registers_and_nan_bits_do_not_reach_a_save() {
    let text = "
        function Litter takes integer a, integer b, integer c returns nothing
            call Same(a)
        endfunction
        function Pause takes real r returns nothing
            local integer unset
            local integer late = Same(0)
            call Sleep()
        endfunction";
    let saved = |litter: u32, nan: u32| {
        let mut host = Host::new(program(text), None);
        for (name, argument) in [("Litter", litter), ("Pause", nan)] {
            let thread = host.vm.spawn(host.vm.program().function(name).unwrap(), &[argument; 3]);
            host.run(thread);
        }
        save(&host.vm)
    };
    assert!(saved(1, 0x7fc0_0000) == saved(2, 0xffc0_0001));
    assert!(saved(1, 0x7fc0_0000) != saved(1, 0));
}

#[test]
fn arrays_are_saved_without_their_trailing_zeros() {
    let size = |body| {
        let mut host =
            Host::new(program(&format!("globals\nreal array a\nendglobals\n{}", main(body))), None);
        host.run_main();
        save(&host.vm).len()
    };
    assert!(size("set a[30000] = 1\nset a[30000] = 0") < size("") + 100);
}

#[test]
fn a_wide_frame_survives_a_reload() {
    let locals: String = (0..300).map(|n| format!("local integer v{n} = {n}\n")).collect();
    let pause = "function Pause takes nothing returns nothing\ncall Sleep()\nendfunction\n";
    let mut host =
        Host::new(program(&(pause.to_owned() + &main(&(locals + "call Pause()\ncall Int(v299)")))), None);
    let thread = host.start();
    host.vm = load(&save(&host.vm));
    host.run(thread);
    assert_eq!(host.notes, ["299"]);
}
