//! Triggers, with their conditions and actions.

use serde::{Deserialize, Serialize};

use crate::Env;
use crate::collect::{Roots, Trace};
use crate::context::Context;
use crate::handles::Handle;
use crate::listeners::Registration;
use crate::values::Callback;

/// The operands that one expression may evaluate. They cost no ops, and `And(e, e)` doubles them.
const MOST_OPERANDS: u32 = 256;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Trigger {
    pub disabled: bool,
    pub waits_on_sleeps: bool,
    pub evaluations: i32,
    pub executions: i32,
    pub conditions: Vec<Handle<Condition>>,
    pub actions: Vec<Handle<Action>>,
    pub registrations: Vec<Handle<Registration>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Action(pub Callback);

/// Holds its own copy of the expression, which maps often destroy straight after adding it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Condition(pub BoolExpr);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum BoolExpr {
    Function(Callback),
    And(Option<Handle<BoolExpr>>, Option<Handle<BoolExpr>>),
    Or(Option<Handle<BoolExpr>>, Option<Handle<BoolExpr>>),
    Not(Option<Handle<BoolExpr>>),
}

impl Trace for Trigger {}

impl Trace for Action {
    fn trace(&self, roots: &mut Roots) {
        roots.callback(self.0);
    }
}

impl Trace for Condition {
    fn trace(&self, roots: &mut Roots) {
        self.0.trace(roots);
    }
}

impl Trace for BoolExpr {
    fn trace(&self, roots: &mut Roots) {
        let operands = match *self {
            Self::Function(function) => return roots.callback(function),
            Self::And(left, right) | Self::Or(left, right) => [left, right],
            Self::Not(operand) => [operand, None],
        };
        operands.into_iter().flatten().for_each(|operand| roots.handle(operand));
    }
}

impl Env<'_> {
    /// A destroyed expression filters nothing out.
    pub(crate) fn evaluate(&mut self, expression: Handle<BoolExpr>) -> bool {
        self.holds(self.get(expression).copied(), &mut 0)
    }

    fn holds(&mut self, expression: Option<BoolExpr>, operands: &mut u32) -> bool {
        *operands += 1;
        if *operands > MOST_OPERANDS {
            self.fail(format!("an expression of And, Or and Not has more than {MOST_OPERANDS} operands"));
        }
        if self.scripts.interrupt.is_some() || *operands > MOST_OPERANDS {
            return false;
        }
        let mut operand = |handle: Option<Handle<BoolExpr>>| {
            self.holds(handle.and_then(|it| self.get(it).copied()), operands)
        };
        match expression {
            None => true,
            Some(BoolExpr::And(left, right)) => operand(left) && operand(right),
            Some(BoolExpr::Or(left, right)) => operand(left) || operand(right),
            Some(BoolExpr::Not(inner)) => !operand(inner),
            Some(BoolExpr::Function(function)) => self.call(function).is_some_and(|result| result != 0),
        }
    }

    /// Runs all of the conditions, even after one has failed. They may add and remove conditions as they go.
    pub(crate) fn evaluate_trigger(&mut self, handle: Handle<Trigger>) -> bool {
        let Some(trigger) = self.get_mut(handle) else { return false };
        trigger.evaluations = trigger.evaluations.wrapping_add(1);
        self.within(Context { trigger: handle.raw(), ..self.scripts.context }, |env| {
            let (mut all_hold, mut place) = (true, 0);
            while let Some(&condition) = env.get(handle).and_then(|trigger| trigger.conditions.get(place)) {
                all_hold &= env.holds(env.get(condition).map(|condition| condition.0), &mut 0);
                let Some(trigger) = env.get(handle) else { break };
                place = match trigger.conditions.get(place) {
                    Some(&same) if same == condition => place + 1,
                    _ => trigger
                        .conditions
                        .iter()
                        .position(|&it| it == condition)
                        .map_or(place, |moved| moved + 1),
                };
            }
            all_hold
        })
    }

    pub(crate) fn execute_trigger(&mut self, handle: Handle<Trigger>) -> Option<()> {
        let trigger = self.get_mut(handle)?;
        trigger.executions = trigger.executions.wrapping_add(1);
        let function = |action: &Handle<Action>| self.get(*action).map(|action| action.0);
        let context = Context { trigger: handle.raw(), ..self.scripts.context };
        match &self.get(handle)?.actions[..] {
            [only] => function(only).map(|only| self.within(context, |env| env.run_in_turn(&[only]))),
            many => {
                let functions: Vec<_> = many.iter().filter_map(function).collect();
                self.within(context, |env| env.run_in_turn(&functions));
                Some(())
            }
        }
    }

    /// What an event does to a trigger.
    pub(crate) fn fire_trigger(&mut self, handle: Handle<Trigger>) {
        if self.get(handle).is_some_and(|trigger| !trigger.disabled) && self.evaluate_trigger(handle) {
            self.execute_trigger(handle);
        }
    }
}
