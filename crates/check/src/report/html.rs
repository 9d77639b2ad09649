//! A report as one page that needs no other file and runs no script.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{Series, chart};
use super::{Report, clock, grouped, occurrence, percent};
use crate::finding::Place;
use crate::profile::{Row, Sample};
use crate::sources::Excerpt;
use crate::text::safe_line;
use crate::{Finding, Kind};

/// Even if a map's text got past the escaping, it could neither run nor fetch anything.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE: &str = include_str!("style.css");
/// Of each kind. The rest start folded.
const FINDINGS_OPEN: usize = 4;
const ROWS_SHOWN: usize = 12;

impl Report {
    pub fn html(&self) -> String {
        let title = safe_line(&self.title);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) ": " (self.tally()) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    header {
                        p.brand { "muster check" }
                        h1 { (title) }
                        p.scope { (self.scope()) }
                        (self.tiles())
                    }
                    main {
                        @if let Some(error) = &self.error { p.panel.stopped { "The run stopped early: " (safe_line(error)) } }
                        (self.overview_section())
                        (self.findings_section())
                        (self.profile_section())
                        (self.limits_section())
                    }
                }
            }
        };
        page.into_string()
    }

    fn tiles(&self) -> Markup {
        let is_shown =
            |&kind: &Kind| self.count(kind) > 0 || !matches!(kind, Kind::Assertion | Kind::BadCall);
        html! {
            nav {
                @for kind in Kind::ALL.into_iter().filter(is_shown) {
                    a.tile.(kind.name()).clear[self.count(kind) == 0] href={ "#" (kind) } {
                        b { (self.count(kind)) } span { (heading(kind)) }
                    }
                }
            }
        }
    }

    fn overview_section(&self) -> Markup {
        let series = |name, tone, skipped, value: fn(&Sample) -> f64| Series {
            name,
            tone,
            points: self
                .timeline
                .iter()
                .skip(skipped)
                .map(|sample| (sample.game_seconds, value(sample)))
                .collect(),
        };
        let handles = [
            series("in use or lost", "calm", 0, |sample| sample.handles as f64),
            series("lost", "leak", 0, |sample| sample.lost_handles as f64),
        ];
        let cost =
            [series("operations per game second, after the start", "cost", 1, |it| it.ops_per_second as f64)];
        html! {
            section.overview {
                @if let Some(picture) = &self.picture {
                    figure.panel.map {
                        figcaption { strong { "The map at " (clock(self.game_seconds)) } }
                        img alt="The map from above" src={ "data:image/png;base64," (STANDARD.encode(picture)) };
                    }
                }
                div.charts {
                    (chart("Handles", &handles, self.game_seconds, &self.findings))
                    (chart("Script cost", &cost, self.game_seconds, &self.findings))
                }
            }
        }
    }

    fn findings_section(&self) -> Markup {
        html! {
            @if self.findings.is_empty() { p.panel.passed { "This run has " (self.tally()) "." } }
            @for findings in self.findings.chunk_by(|a, b| a.kind == b.kind) {
                section id=(findings[0].kind) {
                    h2 { (heading(findings[0].kind)) small { (explanation(findings[0].kind)) } }
                    @for (index, one) in findings.iter().enumerate() { (finding(one, index < FINDINGS_OPEN)) }
                }
            }
            @if !self.baselined.is_empty() {
                section {
                    h2 { "In the baseline" small { "Known before, so they fail nothing." } }
                    @for one in &self.baselined { (finding(one, false)) }
                }
            }
        }
    }

    fn profile_section(&self) -> Markup {
        let profile = &self.profile;
        let longest = profile.threads.first().map_or(0, |row| row.ops);
        let threads =
            if profile.op_limit.is_some() { "Threads nearest the op limit" } else { "Longest threads" };
        html! {
            section {
                h2 { "Profile" small { (grouped(profile.ops)) " operations on one client." } }
                div.tables {
                    (table("Triggers and timers", &profile.triggers, profile.ops))
                    (table("Functions", &profile.functions, profile.ops))
                    (table(threads, &profile.threads, profile.op_limit.unwrap_or(longest)))
                }
            }
        }
    }

    fn limits_section(&self) -> Markup {
        html! {
            section {
                h2 { "What this run leaves open" }
                div.panel.limits {
                    @for caveat in self.caveats().iter().chain(&self.warnings) { p.caveat { (safe_line(caveat)) } }
                    @if self.unmodelled.lists().next().is_none() { p { "Everything that the map used is modelled." } }
                    @for (kind, names) in self.unmodelled.lists() {
                        h3 { "Unmodelled " (kind) }
                        p { @for name in names { code { (safe_line(name)) } " " } }
                    }
                    @if !self.actions.is_empty() {
                        details {
                            summary { "What the players did" }
                            pre { @for action in &self.actions { (safe_line(action)) "\n" } }
                        }
                    }
                }
            }
        }
    }
}

fn heading(kind: Kind) -> &'static str {
    match kind {
        Kind::Desync => "Desyncs",
        Kind::DeadThread => "Dead threads",
        Kind::OpLimit => "Op limits",
        Kind::Assertion => "Assertions",
        Kind::BadCall => "Bad calls",
        Kind::Leak => "Leaks",
    }
}

fn explanation(kind: Kind) -> &'static str {
    match kind {
        Kind::Desync => "Clients changed the shared game differently, which disconnects players.",
        Kind::DeadThread => "A fault ended a thread before its work was done.",
        Kind::OpLimit => "A thread ran too long without a wait, and was stopped.",
        Kind::Assertion => "The condition of an Assert was false.",
        Kind::BadCall => "A call could not do what it was asked to.",
        Kind::Leak => "Objects that nothing can reach keep piling up.",
    }
}

fn place(place: &Place) -> Markup {
    html! {
        span.place { (safe_line(&place.file)) ":" (place.line) }
        @if let Some(module) = &place.module { " " span.module { (safe_line(module)) } }
    }
}

fn finding(finding: &Finding, is_open: bool) -> Markup {
    html! {
        details.panel.finding.(finding.kind.name()) open[is_open] {
            summary {
                span.message { (safe_line(&finding.message)) }
                span.where { (place(&finding.place)) " " span.when { (occurrence(finding)) } }
            }
            (source(finding.excerpt.as_ref(), &finding.label))
            @for cause in &finding.causes {
                div.cause {
                    p.because { "Because of " (place(&cause.place)) " " @if cause.game_seconds < finding.game_seconds { span.when { "at " (clock(cause.game_seconds)) } } }
                    (source(cause.excerpt.as_ref(), &cause.message))
                }
            }
            dl {
                @if let Some(action) = &finding.after { dt { "In answer to" } dd { code { (safe_line(action)) } } }
                dt { "Stack" }
                dd { ol { @for frame in &finding.frames { li { code { (safe_line(&frame.function)) } " " (place(frame)) } } } }
                @if !finding.help.is_empty() { dt { "Help" } dd.help { (finding.help) } }
            }
        }
    }
}

fn source(excerpt: Option<&Excerpt>, label: &str) -> Markup {
    let label = html! { div.label { (safe_line(label)) } };
    let Some(excerpt) = excerpt else { return label };
    html! {
        div.source {
            @for (index, text) in excerpt.lines.iter().enumerate() {
                div.line.focus[index == excerpt.focus] {
                    span.number { (excerpt.first_line as usize + index) }
                    @if index == excerpt.focus {
                        code { (text[..excerpt.span.start]) mark { (text[excerpt.span.clone()]) } (text[excerpt.span.end..]) }
                    } @else {
                        code { (text) }
                    }
                }
                @if index == excerpt.focus { (label) }
            }
        }
    }
}

fn table(title: &str, rows: &[Row], whole: u64) -> Markup {
    html! {
        div.panel {
            table {
                thead { tr { th { (title) } th { "Runs" } th { "Operations" } th colspan="2" { "Share" } } }
                tbody {
                    @for row in rows.iter().take(ROWS_SHOWN) {
                        @let share = percent(row.ops, whole);
                        tr {
                            td { code { (safe_line(&row.name)) } " " (place(&row.place)) }
                            td { (grouped(row.runs)) }
                            td { (grouped(row.ops)) }
                            td { (format!("{share:.1}%")) }
                            td.bar { i style=(format!("width:{:.1}%", share.min(100.0))) {} }
                        }
                    }
                }
            }
        }
    }
}
