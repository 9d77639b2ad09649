//! Reads frame definition files (`.fdf`).

use serde::{Deserialize, Serialize};

const DEEPEST_BLOCK: usize = 32;

/// `Frame "TYPE" "Name" INHERITS WITHCHILDREN "Other" { … }`, or a `Texture`, `String` or `Layer` block.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Template {
    pub type_name: String,
    pub name: String,
    pub inherits: Option<String>,
    pub with_children: bool,
    /// Each keyword with its values, in order.
    pub properties: Vec<(String, Vec<String>)>,
    pub children: Vec<Template>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Quoted(&'a str),
    Open,
    Close,
    Comma,
}

/// Each with its line.
fn tokens(mut rest: &str) -> Vec<(Token<'_>, usize)> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.chars().next() {
        let through =
            |end: &str, from: usize| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
        let (token, length) = match first {
            '/' if rest.starts_with("//") => (None, through("\n", 2)),
            '/' if rest.starts_with("/*") => (None, through("*/", 2)),
            '"' => {
                let length = through("\"", 1);
                (Some(Token::Quoted(rest[1..length].trim_end_matches('"'))), length)
            }
            '{' => (Some(Token::Open), 1),
            '}' => (Some(Token::Close), 1),
            ',' => (Some(Token::Comma), 1),
            _ if first.is_whitespace() || first == '\u{feff}' => (None, first.len_utf8()),
            _ => {
                let ends = |letter: char| letter.is_whitespace() || "{},\"".contains(letter);
                let length = rest.find(ends).unwrap_or(rest.len());
                (Some(Token::Word(&rest[..length])), length)
            }
        };
        tokens.extend(token.map(|token| (token, line)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

struct Parser<'a> {
    tokens: std::iter::Peekable<std::vec::IntoIter<(Token<'a>, usize)>>,
    line: usize,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        let (token, line) = self.tokens.next()?;
        self.line = line;
        Some(token)
    }

    fn problem<T>(&self, cause: &str) -> Result<T, String> {
        Err(format!("{}: {cause}", self.line))
    }

    /// Up to the comma or the brace that ends them. A comma also parts values, so it ends them only before a keyword.
    fn values(&mut self) -> Vec<Token<'a>> {
        let (mut values, mut after_comma) = (Vec::new(), false);
        while let Some(&(token, _)) = self.tokens.peek() {
            match token {
                Token::Open | Token::Close => break,
                Token::Word(word) if after_comma && is_keyword(word) => break,
                Token::Comma => {}
                _ => values.push(token),
            }
            after_comma = token == Token::Comma;
            self.next();
        }
        values
    }

    fn body(&mut self, block: &mut Template, depth: usize) -> Result<(), String> {
        loop {
            let keyword = match self.next() {
                Some(Token::Word(keyword)) => keyword,
                Some(Token::Comma) => continue,
                Some(Token::Close) if depth > 0 => return Ok(()),
                None if depth == 0 => return Ok(()),
                None => return self.problem("a `{` is never closed"),
                Some(_) => return self.problem("expected a keyword"),
            };
            let values =
                if block.type_name == "StringList" { Vec::from_iter(self.next()) } else { self.values() };
            if self.tokens.next_if(|&(token, _)| token == Token::Open).is_none() {
                block.properties.push((keyword.to_owned(), values.into_iter().map(text).collect()));
            } else if depth < DEEPEST_BLOCK {
                let mut child = heading(keyword, &values);
                self.body(&mut child, depth + 1)?;
                block.children.push(child);
            } else {
                return self.problem("blocks nest too deep");
            }
        }
    }
}

/// Keywords are in mixed case, unlike values such as `TOPLEFT` and `0.5f`.
fn is_keyword(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase())
        && word.contains(|it: char| it.is_ascii_lowercase())
}

fn text(token: Token) -> String {
    if let Token::Word(text) | Token::Quoted(text) = token { text.to_owned() } else { String::new() }
}

fn heading(keyword: &str, values: &[Token]) -> Template {
    let split = values.iter().position(|&it| it == Token::Word("INHERITS")).unwrap_or(values.len());
    let (own, inherited) = values.split_at(split);
    let mut names = own.iter().copied().map(text);
    Template {
        type_name: if keyword == "Frame" { names.next().unwrap_or_default() } else { keyword.to_owned() },
        name: names.next().unwrap_or_default(),
        inherits: inherited.last().copied().map(text),
        with_children: inherited.contains(&Token::Word("WITHCHILDREN")),
        ..Template::default()
    }
}

/// The whole file as one block. An error starts with its line.
pub(super) fn parse(source: &str) -> Result<Template, String> {
    let mut file = Template::default();
    Parser { tokens: tokens(source).into_iter().peekable(), line: 1 }.body(&mut file, 0)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_comma_parts_values_and_ends_properties() {
        let file =
            parse(r#"Frame "TEXT" "A" INHERITS "B" { SetPoint TOP, "C", LEFT, 0.1, -2, SetAllPoints, }"#);
        let [frame] = &file.unwrap().children[..] else { panic!("expected one frame") };
        let keywords: Vec<_> =
            frame.properties.iter().map(|(keyword, values)| (&**keyword, values.len())).collect();
        assert_eq!(
            (keywords, frame.inherits.as_deref()),
            (vec![("SetPoint", 5), ("SetAllPoints", 0)], Some("B"))
        );
    }

    #[test]
    fn an_error_gives_its_line() {
        assert_eq!(parse("/* a\n*/ Frame \"A\" {\nWidth 1,").unwrap_err(), "3: a `{` is never closed");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 256,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_parses_or_names_one_of_its_lines(source in r#"(Frame|INHERITS|StringList|/\*|\*/|[{}",/ \né1])*"#) {
            if let Err(problem) = parse(&source) {
                let line: usize = problem.split(':').next().unwrap().parse().unwrap();
                prop_assert!((1..=source.lines().count()).contains(&line));
            }
        }
    }
}
