use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};
use muster_formats::text::decode;
use muster_formats::{Strings, write};

pub const WTS: &str = "\u{feff}STRING 0\n{\nZero\n}\n\nstring 012\n// Units: h000 {x}\n{\nTwo {lines}\n\nSTRING 5\n}\n\
    STRING 12\n{\nAgain\n}\nSTRING 7\n{\n}\nSTRING 8\n{\nCut";

#[test]
fn decodes_marked_and_cut_utf8() {
    assert_eq!(decode("\u{feff}Grün".as_bytes()), "Grün");
    assert_eq!(decode(b"\xFF\xFEh\0i\0"), "hi");
    assert_eq!(decode(&"英雄之战".as_bytes()[..11]), "英雄之");
    assert_eq!(decode(&[&"Защита замка".as_bytes()[..16], b"|r"].concat()), "Защита з|r");
}

#[test]
fn decodes_legacy_code_pages() {
    for (encoding, text) in [
        (GBK, "守卫城堡，击败所有的敌人就可以获得胜利"),
        (WINDOWS_1251, "Защитите замок от наступающих врагов"),
        (WINDOWS_1252, "Verteidigt die Brücke über den großen Fluss"),
        (WINDOWS_1252, "Le pont est fermé"),
    ] {
        assert_eq!(decode(&encoding.encode(text).0), text);
    }
}

#[test]
fn strings_resolve_in_any_case_padding_and_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let strings = Strings::parse(WTS.replace('\n', line_end).as_bytes());
        for reference in ["TRIGSTR_12", "TRIGSTR_012", "trigstr_0000000000012", "TrigStr_12x"] {
            assert_eq!(strings.resolve(reference.as_bytes()), b"Two {lines}\n\nSTRING 5");
        }
        assert_eq!([0, 7, 8].map(|number| strings.get(number).unwrap()), [&b"Zero"[..], b"", b"Cut"]);
        for other in ["TRIGSTR_5", "TRIGSTR_", "TRIGSTR_99999999999", "plain"] {
            assert_eq!(strings.resolve(other.as_bytes()), other.as_bytes());
        }
    }
}

#[test]
fn strings_keep_their_bytes_and_share_one_code_page() {
    let file = write::strings([(1, "Яд"), (2, "Защитите замок от наступающих врагов")]);
    let strings = Strings::parse(&WINDOWS_1251.encode(str::from_utf8(&file).unwrap()).0);
    assert_eq!(strings.resolve(b"TRIGSTR_1"), [0xDF, 0xE4]);
    assert_eq!(strings.text(b"TRIGSTR_1"), "Яд");
}
