//! A line chart over game time, as inline SVG.

use maud::{Markup, html};

use super::clock;
use crate::{Finding, Kind};

const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 190.0;
const LEFT: f64 = 46.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 24.0;
const TIME_STRIDES: [f64; 12] = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];

pub(super) struct Series {
    pub name: &'static str,
    /// Its class in the style sheet.
    pub tone: &'static str,
    /// Seconds and values.
    pub points: Vec<(f64, f64)>,
}

/// 1, 2 or 5 times a power of ten, of which four reach `highest`.
fn value_stride(highest: f64) -> f64 {
    let least = (highest / 4.0).max(1.0);
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&stride| stride >= least)
        .unwrap_or(10.0 * power)
}

fn short(value: f64) -> String {
    match value {
        1e6.. => format!("{}M", value / 1e6),
        1e3.. => format!("{}k", value / 1e3),
        _ => value.to_string(),
    }
}

fn ticks(stride: f64, end: f64) -> impl Iterator<Item = f64> {
    (0..=(end / stride) as u32).map(move |index| f64::from(index) * stride)
}

/// Findings other than leaks are marked at their times.
pub(super) fn chart(title: &str, series: &[Series], seconds: f64, findings: &[Finding]) -> Markup {
    let seconds = seconds.max(1.0);
    let highest = series.iter().flat_map(|it| &it.points).map(|point| point.1).fold(1.0, f64::max);
    let stride = value_stride(highest);
    let top = (highest / stride).ceil() * stride;
    let time_stride =
        TIME_STRIDES.into_iter().find(|stride| seconds / stride <= 7.0).unwrap_or(seconds / 6.0);
    let x = |time: f64| format!("{:.1}", LEFT + (RIGHT - LEFT) * time / seconds);
    let y = |value: f64| format!("{:.1}", BOTTOM - (BOTTOM - TOP) * value / top);
    let line = |points: &[(f64, f64)]| -> String {
        points.iter().map(|&(time, value)| format!("{},{} ", x(time), y(value))).collect()
    };
    let area = |points: &[(f64, f64)]| {
        let [first, last] = [points.first(), points.last()].map(|point| (point.map_or(0.0, |it| it.0), 0.0));
        line(&[&[first], points, &[last]].concat())
    };
    html! {
        figure.panel.chart {
            figcaption {
                strong { (title) }
                @for one in series { span.key.(one.tone) { (one.name) } }
            }
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(title) {
                @for value in ticks(stride, top) {
                    line.grid x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                    text x=(LEFT - 8.0) y=(y(value)) dy="4" text-anchor="end" { (short(value)) }
                }
                @for time in ticks(time_stride, seconds) {
                    text x=(x(time)) y=(HEIGHT - 5.0) text-anchor="middle" { (clock(time)) }
                }
                @for one in series {
                    polygon.(one.tone) points=(area(&one.points)) {}
                    polyline.(one.tone) points=(line(&one.points)) {}
                }
                @for finding in findings.iter().filter(|finding| finding.kind != Kind::Leak) {
                    @let at = x(finding.game_seconds);
                    g.(finding.kind.name()) {
                        title { (finding.kind) " at " (clock(finding.game_seconds)) }
                        line.moment x1=(at) x2=(at) y1=(TOP) y2=(BOTTOM) {}
                        circle cx=(at) cy=(TOP) r="4" {}
                    }
                }
            }
        }
    }
}
