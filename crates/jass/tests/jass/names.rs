use muster_jass::{Options, Origin, Program, Source, Step, Type, Vm, compile};

use crate::host::{main, program, trace};

const LIBRARY: &str = "
type unit extends handle
native Make takes nothing returns unit
native Assert takes boolean ok returns nothing
globals
    constant integer LIMIT = 1
endglobals
function Pick takes nothing returns integer
    return 10
endfunction
function Total takes nothing returns integer
    return Pick() + LIMIT
endfunction";

fn with_library(user: &'static str) -> Program {
    let sources = [Source::library("library.j", LIBRARY.as_bytes()), Source::user("map.j", user.as_bytes())];
    compile(&sources, Options { strict: true }).unwrap_or_else(|errors| panic!("{errors}"))
}

#[test]
fn each_side_keeps_its_own_meaning_of_a_name() {
    let program = with_library(
        "globals
            integer LIMIT = 200
        endglobals
        function Pick takes nothing returns integer
            return 3000
        endfunction
        function Assert takes nothing returns integer
            return Pick() + LIMIT + Total()
        endfunction",
    );
    assert_eq!(program.function_info(program.function("Pick").unwrap()).origin, Origin::User);
    assert_eq!(program.function_info(program.library_function("Pick").unwrap()).origin, Origin::Library);
    let mut vm = Vm::new(program.clone(), None);
    assert_eq!(vm.global(program.global("LIMIT").unwrap()), Some(200));
    assert_eq!(vm.global(program.library_global("LIMIT").unwrap()), Some(1));
    let thread = vm.spawn(program.function("Assert").unwrap(), &[]);
    assert_eq!(vm.resume(thread), Step::Done(3211));
}

#[test]
fn a_map_may_declare_the_api_again_and_add_to_it() {
    let program = with_library(
        "type widget extends handle
        type unit extends widget
        native Make takes nothing returns unit
        native Assert takes integer n returns nothing
        native UnitAlive takes unit u returns boolean",
    );
    let natives: Vec<_> =
        program.natives().iter().map(|it| (it.name.as_str(), it.parameters.len())).collect();
    assert_eq!(natives, [("Make", 0), ("Assert", 1), ("Assert", 1), ("UnitAlive", 1)]);
    assert_eq!(program.natives()[3].parameters, [program.natives()[0].returns]);
    assert_eq!(program.type_name(program.natives()[0].returns), "unit");
}

#[test]
fn a_local_shadows_a_global() {
    let text = "globals\ninteger x = 1\nendglobals\nfunction Get takes nothing returns integer\nreturn x\nendfunction\n";
    assert_eq!(
        trace(&(text.to_owned() + &main("local string x = \"s\"\ncall Note(x)\ncall Int(Get())"))),
        "s 1"
    );
}

#[test]
fn a_program_lists_its_functions_and_what_they_call() {
    let text = "globals\nreal r = Same(1)\nendglobals
        function A takes nothing returns nothing\nendfunction
        function B takes real r returns string\nreturn null\nendfunction\n";
    let program =
        program(&(text.to_owned() + &main("call Note(B(1))\ncall Run(function A)\ncall Note(null)")));
    let names: Vec<_> = program.functions().map(|(_, info)| info.name.as_str()).collect();
    assert_eq!(names, ["A", "B", "main"]);
    let [a, b, main] = ["A", "B", "main"].map(|name| program.function(name).unwrap());
    assert!(program.functions_called_by(main).eq([a, b]));
    assert!(
        program.natives_called_by(main).map(|id| &program.natives()[id.0 as usize].name).eq(["Note", "Run"])
    );
    assert_eq!(program.global_type(program.global("r").unwrap()), Type::Real);
    assert_eq!([0, a.to_word(), 99].map(|word| program.callback(word)), [None, Some(a), None]);
}
