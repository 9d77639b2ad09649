//! Matches Lua's patterns by backtracking. Every step is paid for, so no pattern can hang the VM.

use std::ops::Range;

use super::{Outcome, Stop, fail, stop};
use crate::number::is_space;

const MAX_CAPTURES: usize = 32;
/// Choices and captures in progress.
const MAX_DEPTH: usize = 200;

#[derive(Clone)]
pub(super) enum Capture {
    Open(usize),
    Text(Range<usize>),
    Position(usize),
}

pub(super) struct Matcher<'a> {
    pub subject: &'a [u8],
    pub captures: Vec<Capture>,
    pub fuel: &'a mut i64,
}

/// What matches one byte.
#[derive(Clone, Copy)]
enum Class<'a> {
    Any,
    Byte(u8),
    Escape(u8),
    /// What is between the brackets.
    Set(&'a [u8]),
}

fn escape_holds(letter: u8, byte: u8) -> bool {
    let holds = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => is_space(byte),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    holds == letter.is_ascii_lowercase()
}

fn set_holds(mut set: &[u8], byte: u8) -> bool {
    loop {
        set = match *set {
            [] => return false,
            [b'%', letter, ref rest @ ..] if !escape_holds(letter, byte) => rest,
            [b'%', _, ..] => return true,
            [low, b'-', high, ref rest @ ..] if !(low..=high).contains(&byte) => rest,
            [_, b'-', _, ..] => return true,
            [member, ref rest @ ..] if member != byte => rest,
            _ => return true,
        };
    }
}

impl<'a> Class<'a> {
    /// With the rest of the pattern.
    fn parse(pattern: &'a [u8]) -> Outcome<(Self, &'a [u8])> {
        Ok(match *pattern {
            [] | [b'%'] => return fail("malformed pattern (ends with '%')"),
            [b'%', letter, ref rest @ ..] => (Self::Escape(letter), rest),
            [b'.', ref rest @ ..] => (Self::Any, rest),
            [b'[', ref rest @ ..] => {
                // The first member may be a closing bracket.
                let first = usize::from(rest.first() == Some(&b'^'));
                let mut end = first;
                while end == first || rest.get(end) != Some(&b']') {
                    let Some(&byte) = rest.get(end) else { return fail("malformed pattern (missing ']')") };
                    end += 1 + usize::from(byte == b'%');
                }
                (Self::Set(&rest[..end]), &rest[end + 1..])
            }
            [byte, ref rest @ ..] => (Self::Byte(byte), rest),
        })
    }

    fn holds(self, byte: u8) -> bool {
        match self {
            Self::Any => true,
            Self::Byte(wanted) => byte == wanted,
            Self::Escape(letter) => escape_holds(letter, byte),
            Self::Set([b'^', set @ ..]) => !set_holds(set, byte),
            Self::Set(set) => set_holds(set, byte),
        }
    }
}

impl Matcher<'_> {
    /// Where a match that starts at `at` ends.
    pub fn match_at(&mut self, at: usize, pattern: &[u8]) -> Outcome<Option<usize>> {
        self.captures.clear();
        self.advance(at, pattern, 0)
    }

    pub fn charge(&mut self, work: usize) -> Outcome {
        *self.fuel -= work as i64;
        if *self.fuel < 0 { stop(Stop::OutOfFuel) } else { Ok(()) }
    }

    fn accepts(&mut self, class: Class, at: usize) -> Outcome<bool> {
        self.charge(if let Class::Set(set) = class { 1 + set.len() / 2 } else { 1 })?;
        Ok(self.subject.get(at).is_some_and(|&byte| class.holds(byte)))
    }

    fn advance(&mut self, mut at: usize, mut pattern: &[u8], depth: usize) -> Outcome<Option<usize>> {
        if depth > MAX_DEPTH {
            return fail("pattern too complex");
        }
        loop {
            self.charge(2)?;
            let (end, rest) = match *pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(', b')', ref rest @ ..] => return self.open(Capture::Position(at), at, rest, depth),
                [b'(', ref rest @ ..] => return self.open(Capture::Open(at), at, rest, depth),
                [b')', ref rest @ ..] => return self.close(at, rest, depth),
                [b'%', b'b', opener, closer, ref rest @ ..] => (self.balanced(at, opener, closer)?, rest),
                [b'%', b'b', ..] => return fail("malformed pattern (missing arguments to '%b')"),
                [b'%', b'f', b'[', ..] => {
                    let (set, rest) = Class::parse(&pattern[2..])?;
                    self.charge(pattern.len() - rest.len())?;
                    let holds = |at: usize| set.holds(self.subject.get(at).copied().unwrap_or(0));
                    ((!holds(at.wrapping_sub(1)) && holds(at)).then_some(at), rest)
                }
                [b'%', b'f', ..] => return fail("missing '[' after '%f' in pattern"),
                [b'%', digit @ b'0'..=b'9', ref rest @ ..] => (self.repeated_capture(at, digit)?, rest),
                _ => match Class::parse(pattern)? {
                    (class, [b'*', rest @ ..]) => return self.longest(class, at, 0, rest, depth),
                    (class, [b'+', rest @ ..]) => return self.longest(class, at, 1, rest, depth),
                    (class, [b'-', rest @ ..]) => return self.shortest(class, at, rest, depth),
                    (class, [b'?', rest @ ..]) => {
                        if self.accepts(class, at)?
                            && let Some(end) = self.advance(at + 1, rest, depth + 1)?
                        {
                            return Ok(Some(end));
                        }
                        (Some(at), rest)
                    }
                    (class, rest) => (self.accepts(class, at)?.then_some(at + 1), rest),
                },
            };
            let Some(end) = end else { return Ok(None) };
            (at, pattern) = (end, rest);
        }
    }

    fn longest(
        &mut self,
        class: Class,
        at: usize,
        least: usize,
        rest: &[u8],
        depth: usize,
    ) -> Outcome<Option<usize>> {
        let mut most = 0;
        while self.accepts(class, at + most)? {
            most += 1;
        }
        (least..=most)
            .rev()
            .find_map(|count| self.advance(at + count, rest, depth + 1).transpose())
            .transpose()
    }

    fn shortest(&mut self, class: Class, mut at: usize, rest: &[u8], depth: usize) -> Outcome<Option<usize>> {
        loop {
            let end = self.advance(at, rest, depth + 1)?;
            if end.is_some() || !self.accepts(class, at)? {
                return Ok(end);
            }
            at += 1;
        }
    }

    fn open(&mut self, capture: Capture, at: usize, rest: &[u8], depth: usize) -> Outcome<Option<usize>> {
        if self.captures.len() >= MAX_CAPTURES {
            return fail("too many captures");
        }
        self.captures.push(capture);
        let end = self.advance(at, rest, depth + 1)?;
        self.captures.pop_if(|_| end.is_none());
        Ok(end)
    }

    fn close(&mut self, at: usize, rest: &[u8], depth: usize) -> Outcome<Option<usize>> {
        let start_of = |(index, capture): (usize, &Capture)| {
            if let Capture::Open(start) = *capture { Some((index, start)) } else { None }
        };
        let Some((index, start)) = self.captures.iter().enumerate().rev().find_map(start_of) else {
            return fail("invalid pattern capture");
        };
        self.captures[index] = Capture::Text(start..at);
        let end = self.advance(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(end)
    }

    fn balanced(&mut self, at: usize, opener: u8, closer: u8) -> Outcome<Option<usize>> {
        let mut open = usize::from(self.subject.get(at) == Some(&opener));
        for end in (at + 1..self.subject.len()).take(if open == 0 { 0 } else { usize::MAX }) {
            self.charge(1)?;
            match self.subject[end] {
                byte if byte == closer && open == 1 => return Ok(Some(end + 1)),
                byte if byte == closer => open -= 1,
                byte => open += usize::from(byte == opener),
            }
        }
        Ok(None)
    }

    fn repeated_capture(&mut self, at: usize, digit: u8) -> Outcome<Option<usize>> {
        match self.captures.get(usize::from(digit.wrapping_sub(b'1'))).cloned() {
            Some(Capture::Text(span)) => {
                self.charge(span.len() / 4)?;
                Ok(self.subject[at..].starts_with(&self.subject[span.clone()]).then_some(at + span.len()))
            }
            Some(Capture::Position(_)) => Ok(None),
            _ => fail(format!("invalid capture index %{}", char::from(digit))),
        }
    }
}
