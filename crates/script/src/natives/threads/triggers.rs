//! Triggers, conditions and actions.

use crate::natives::prelude::*;
use crate::objects::{Action, BoolExpr, Condition, Trigger};

type Operand = Option<Handle<BoolExpr>>;

fn destroy_trigger(env: &mut Env, trigger: Handle<Trigger>) -> Option<()> {
    clear_actions(env, trigger);
    clear_conditions(env, trigger);
    env.destroy(trigger)?.registrations.into_iter().for_each(|registration| env.retire(registration));
    Some(())
}

fn reset(env: &mut Env, trigger: Handle<Trigger>) -> Option<()> {
    env.get_mut(trigger).map(|trigger| (trigger.evaluations, trigger.executions) = (0, 0))
}

fn set_enabled<const ENABLED: bool>(env: &mut Env, trigger: Handle<Trigger>) -> Option<()> {
    env.get_mut(trigger).map(|trigger| trigger.disabled = !ENABLED)
}

fn add_action(env: &mut Env, trigger: Handle<Trigger>, function: Callback) -> Option<Handle<Action>> {
    let action = env.create(Action(function));
    env.get_mut(trigger)?.actions.push(action);
    Some(action)
}

fn remove_action(env: &mut Env, trigger: Handle<Trigger>, action: Handle<Action>) -> Option<()> {
    let actions = &mut env.get_mut(trigger)?.actions;
    actions.remove(actions.iter().position(|&it| it == action)?);
    env.destroy(action).map(drop)
}

fn clear_actions(env: &mut Env, trigger: Handle<Trigger>) -> Option<()> {
    std::mem::take(&mut env.get_mut(trigger)?.actions).into_iter().for_each(|action| _ = env.destroy(action));
    Some(())
}

fn add_condition(
    env: &mut Env,
    trigger: Handle<Trigger>,
    expression: Handle<BoolExpr>,
) -> Option<Handle<Condition>> {
    let condition = env.create(Condition(*env.get(expression)?));
    env.get_mut(trigger)?.conditions.push(condition);
    Some(condition)
}

fn remove_condition(env: &mut Env, trigger: Handle<Trigger>, condition: Handle<Condition>) -> Option<()> {
    let conditions = &mut env.get_mut(trigger)?.conditions;
    conditions.remove(conditions.iter().position(|&it| it == condition)?);
    env.destroy(condition).map(drop)
}

fn clear_conditions(env: &mut Env, trigger: Handle<Trigger>) -> Option<()> {
    std::mem::take(&mut env.get_mut(trigger)?.conditions)
        .into_iter()
        .for_each(|condition| _ = env.destroy(condition));
    Some(())
}

fn expression_of(env: &mut Env, function: Callback) -> Handle<BoolExpr> {
    if let Some(&known) = env.scripts.listeners.expressions.get(&function) {
        return known;
    }
    let expression = env.create(BoolExpr::Function(function));
    if env.scripts.shares_expression_of(function) {
        env.scripts.listeners.expressions.insert(function, expression);
    }
    expression
}

/// An expression that all users of a function share cannot be destroyed by one of them.
fn destroy_expression(env: &mut Env, expression: Handle<BoolExpr>) {
    if !matches!(env.get(expression), Some(&BoolExpr::Function(it)) if env.scripts.shares_expression_of(it)) {
        env.destroy(expression);
    }
}

natives! {
    pure {
        GetTriggerEvalCount => |env: &mut Env, trigger: Handle<Trigger>| env.get(trigger).map(|it| it.evaluations),
        GetTriggerExecCount => |env: &mut Env, trigger: Handle<Trigger>| env.get(trigger).map(|it| it.executions),
        IsTriggerEnabled => |env: &mut Env, trigger: Handle<Trigger>| env.get(trigger).map(|it| !it.disabled),
        IsTriggerWaitOnSleeps => |env: &mut Env, trigger: Handle<Trigger>| env.get(trigger).map(|it| it.waits_on_sleeps),
    }
    shared {
        And => |env: &mut Env, left: Operand, right: Operand| env.create(BoolExpr::And(left, right)),
        Or => |env: &mut Env, left: Operand, right: Operand| env.create(BoolExpr::Or(left, right)),
        Not => |env: &mut Env, operand: Operand| env.create(BoolExpr::Not(operand)),
        Condition => expression_of,
        Filter => expression_of,
        DestroyBoolExpr => destroy_expression,
        DestroyCondition => destroy_expression,
        DestroyFilter => destroy_expression,
        CreateTrigger => |env: &mut Env| env.create(Trigger::default()),
        DestroyTrigger => destroy_trigger,
        DisableTrigger => set_enabled::<false>,
        EnableTrigger => set_enabled::<true>,
        ResetTrigger => reset,
        TriggerAddAction => add_action,
        TriggerAddCondition => add_condition,
        TriggerClearActions => clear_actions,
        TriggerClearConditions => clear_conditions,
        TriggerEvaluate => |env: &mut Env, trigger: Handle<Trigger>| env.evaluate_trigger(trigger),
        TriggerExecute => |env: &mut Env, trigger: Handle<Trigger>| env.execute_trigger(trigger),
        TriggerRemoveAction => remove_action,
        TriggerRemoveCondition => remove_condition,
    }
    partial {
        // The caller does not wait for a trigger that sleeps.
        TriggerExecuteWait => |env: &mut Env, trigger: Handle<Trigger>| env.execute_trigger(trigger),
        TriggerWaitOnSleeps => |env: &mut Env, trigger: Handle<Trigger>, waits: bool| {
            env.get_mut(trigger).map(|trigger| trigger.waits_on_sleeps = waits)
        },
    }
}
