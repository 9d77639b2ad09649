use muster_formats::profile::{self, Profile};
use muster_formats::slk::Table;

use crate::fixtures::*;

pub const PLAIN_SLK: &str = "ID;P\nC;X1;Y1;K\"id\"\nC;X2;K\"hp\"\nC;X3;K\"tip\"\n\
    C;X1;Y2;K\"hfoo\"\nC;X2;K420\nC;X3;K\"a;b\"\nC;X1;Y3;K\"hpea\"\nE\n";

pub const PROFILE: &str = "\u{feff}// Units\nstray=1\n[hfoo] // note\n Name = Guard \nHotkey=F// key\n\
    //Tip=old\nTip=\"a, b // c\",\"d\"\nnonsense\n[HFOO]\nhotkey=G";

fn rows(source: &str) -> Vec<[String; 3]> {
    let table = Table::parse("t.slk", source).unwrap();
    let columns = ["ID", "Hp", "tip"].map(|name| table.column(name).unwrap());
    table.rows().map(|row| columns.map(|column| row.get(column).unwrap_or("none").to_owned())).collect()
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    let excel = "ID;PWXL;N;E\nP;PGeneral\nF;P0;DG0G8;M255\nB;Y3;X3;D0 0 2 2\nC;Y1;X1;K\"ID\"\nF;SM5;X2\nC;K\"HP\"\n\
        C;X3;K\"Tip\"\nF;P3;Y2;X1\nC;K\"hfoo\"\nC;X2;K420;ER1C1*2\nC;X3;K\"a;;b\"\n\
        C;Y3;X1;K\"hpea\"\nC;X2;K\" - \"\nC;X3;K\"_\"\nE\nC;Y4;K1";
    let by_column = "ID;PSCALC3\nC;X1;Y1;K\"tip\"\nC;Y2;K\"a;;b\"\nC;X2;Y1;K\"hp\"\nC;Y2;K1\nC;K420\nC;Y3;K\"-\"\n\
        C;X4000000000;Y1;K\"id\"\nC;Y2;K\"hfoo\"\nC;Y4000000000;K\"hpea\"";
    let marked = format!("\u{feff}{PLAIN_SLK}");
    for source in [PLAIN_SLK, excel, by_column, &marked] {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(
                rows(&source.replace('\n', line_end)),
                [["hfoo", "420", "a;b"], ["hpea", "none", "none"]]
            );
        }
    }
}

#[test]
fn a_file_that_is_no_table_is_refused() {
    assert_refused(Table::parse("t.slk", "id,hp\nhfoo,420"), "t.slk", "not an SLK table");
    assert_refused(Table::parse("t.slk", "ID;P\nC;Xq;K1"), "t.slk", "bad cell position");
}

#[test]
fn profiles_ignore_case_comments_and_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let source = PROFILE.replace('\n', line_end);
        let profile = Profile::parse(&source);
        assert_eq!(
            profile.sections[0].entries,
            [("Name", "Guard"), ("Hotkey", "F"), ("Tip", "\"a, b // c\",\"d\"")]
        );
        assert_eq!(
            ["NAME", "Hotkey", "stray"].map(|key| profile.get("Hfoo", key)),
            [Some("Guard"), Some("G"), None]
        );
    }
}

#[test]
fn values_split_at_commas_outside_quotes() {
    let split = |value| profile::split(value).collect::<Vec<_>>();
    assert_eq!(split("a, b,,c"), ["a", "b", "", "c"]);
    assert_eq!(split("\"a, b\",\"say \"hi\" twice\" , c"), ["a, b", "say \"hi\" twice", "c"]);
    assert_eq!(split("\"never closed, so one"), ["never closed, so one"]);
    assert!(split("").is_empty());
}
