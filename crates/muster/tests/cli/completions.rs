use crate::support::Folder;

#[test]
fn each_shell_learns_the_commands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Folder::new().muster(&format!("completions {shell}")).exits(0).stdout;
        assert!(script.contains("extract") && script.contains("reload-every"), "{shell}");
    }
    Folder::new().muster("completions cmd").exits(2).says("bash");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_an_option() {
    let folder = Folder::new();
    let script = folder.muster("completions bash").exits(0).stdout;
    let folder = folder.file("muster.bash", script);
    let typing = "source muster.bash; COMP_WORDS=(muster run --pic); COMP_CWORD=2
        _muster muster --pic run; echo ${COMPREPLY[@]}";
    let mut bash = std::process::Command::new("bash");
    crate::support::finish(bash.args(["-c", typing]).current_dir(folder.path(""))).prints("--picture\n");
}
