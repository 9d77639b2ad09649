//! Where installs and maps usually are.

use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::UserDirs;

const PROGRAM_FOLDERS: [&str; 4] = ["Program Files (x86)", "Program Files", "Games", ""];
/// Under the home folder. Each holds Wine prefixes.
const PREFIX_FOLDERS: [&str; 5] = [
    "Games",
    ".local/share/wineprefixes",
    ".local/share/bottles/bottles",
    ".PlayOnLinux/wineprefix",
    "Library/Application Support/CrossOver/Bottles",
];

fn home() -> Option<PathBuf> {
    UserDirs::new().map(|user| user.home_dir().to_owned())
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut children: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.sort();
    children
}

fn windows_drives() -> impl Iterator<Item = PathBuf> {
    ('C'..='H')
        .filter(|_| cfg!(windows))
        .map(|letter| PathBuf::from(format!("{letter}:\\")))
        .filter(|drive| drive.is_dir())
}

fn wine_drives(home: &Path) -> impl Iterator<Item = PathBuf> {
    let kept = PREFIX_FOLDERS.into_iter().flat_map(|folder| children(&home.join(folder)));
    let prefixes =
        env::var_os("WINEPREFIX").map(PathBuf::from).into_iter().chain([home.join(".wine")]).chain(kept);
    prefixes.map(|prefix| prefix.join("drive_c")).filter(|drive| drive.is_dir())
}

/// Folders that are named like the game, whatever they hold.
pub fn installs() -> Vec<PathBuf> {
    installs_around(&home().unwrap_or_default())
}

fn installs_around(home: &Path) -> Vec<PathBuf> {
    let drives = windows_drives().chain(wine_drives(home));
    let native =
        [PathBuf::from("/Applications"), home.join("Applications"), home.join("Games"), home.to_owned()];
    let parents = drives.flat_map(|drive| PROGRAM_FOLDERS.map(|folder| drive.join(folder))).chain(native);
    let is_named_so = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .replace([' ', '-', '_'], "");
        ["warcraftiii", "warcraft3"].iter().any(|start| name.starts_with(start))
    };
    // A Wine prefix is often named after the game inside it.
    let found = parents.flat_map(|parent| children(&parent)).filter(is_named_so);
    found.filter(|path| path.is_dir() && !path.join("drive_c").exists()).collect()
}

/// Named folders to start browsing from, the likeliest to hold maps first.
pub fn folders(data: &[PathBuf]) -> Vec<(String, PathBuf)> {
    let user = UserDirs::new();
    let known = |pick: fn(&UserDirs) -> Option<&Path>| user.as_ref().and_then(pick).map(Path::to_owned);
    let home = home().unwrap_or_default();
    let wine_users = wine_drives(&home).flat_map(|drive| children(&drive.join("users")));
    let documents =
        known(UserDirs::document_dir).into_iter().chain([home.join("Library/Application Support/Blizzard")]);
    let documents = documents.chain(wine_users.map(|user| user.join("Documents")));
    let mut folders: Vec<_> =
        documents.map(|folder| ("Your maps".to_owned(), folder.join("Warcraft III/Maps"))).collect();
    folders.extend(data.iter().map(|install| ("The install's maps".to_owned(), install.join("Maps"))));
    let others = [
        ("Downloads", known(UserDirs::download_dir)),
        ("Working folder", env::current_dir().ok()),
        ("Home", Some(home.clone())),
    ];
    folders.extend(others.into_iter().filter_map(|(name, folder)| Some((name.to_owned(), folder?))));
    folders.extend(windows_drives().map(|drive| (drive.display().to_string(), drive)));
    folders.retain(|(_, folder)| folder.is_dir());
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn installs_are_found_natively_and_under_wine() {
        let home = tempfile::tempdir().unwrap();
        let installs = [
            ".wine/drive_c/Program Files (x86)/Warcraft III",
            "Games/warcraft-iii/drive_c/Program Files/Warcraft III 1.27",
            "Applications/Warcraft 3",
        ];
        for folder in installs.iter().chain(&["Games/World of Warcraft"]) {
            fs::create_dir_all(home.path().join(folder)).unwrap();
        }
        let mut found = installs_around(home.path());
        found.retain(|path| path.starts_with(home.path()));
        assert_eq!(found, installs.map(|folder| home.path().join(folder)));
    }
}
