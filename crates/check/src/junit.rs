//! The JUnit XML report that CI services read.

use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use crate::Outcome;
use crate::text::{safe_line, safe_lines};

/// One suite for each script file.
pub fn junit(outcomes: &[Outcome]) -> Result<String, SerializeError> {
    let mut report = Report::new("muster");
    for file in outcomes.chunk_by(|a, b| a.file == b.file) {
        let mut suite = TestSuite::new(safe_line(&file[0].file));
        suite.add_test_cases(file.iter().map(test_case));
        report.add_test_suite(suite);
    }
    report.to_string()
}

fn test_case(outcome: &Outcome) -> TestCase {
    let mut status = TestCaseStatus::success();
    if !outcome.passed {
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_message(safe_line(outcome.message.lines().next().unwrap_or_default()));
        status.set_description(safe_lines(&outcome.message));
    }
    let mut case = TestCase::new(safe_line(&outcome.name), status);
    case.set_classname(safe_line(&outcome.file)).set_time(outcome.wall_time);
    if !outcome.messages.is_empty() {
        case.set_system_out(safe_lines(&outcome.messages.join("\n")));
    }
    if !outcome.notes.is_empty() {
        case.set_system_err(safe_lines(&outcome.notes.join("\n")));
    }
    case
}
