// Triggers, conditions, timers and threads.

native And takes boolexpr operandA, boolexpr operandB returns boolexpr
native Condition takes code func returns conditionfunc
native CreateTimer takes nothing returns timer
native CreateTrigger takes nothing returns trigger
native DestroyBoolExpr takes boolexpr e returns nothing
native DestroyCondition takes conditionfunc c returns nothing
native DestroyFilter takes filterfunc f returns nothing
native DestroyTimer takes timer whichTimer returns nothing
native DestroyTrigger takes trigger whichTrigger returns nothing
native DisableTrigger takes trigger whichTrigger returns nothing
native EnableTrigger takes trigger whichTrigger returns nothing
native ExecuteFunc takes string funcName returns nothing
native Filter takes code func returns filterfunc
native GetExpiredTimer takes nothing returns timer
native GetTriggerEvalCount takes trigger whichTrigger returns integer
native GetTriggerExecCount takes trigger whichTrigger returns integer
native IsTriggerEnabled takes trigger whichTrigger returns boolean
native IsTriggerWaitOnSleeps takes trigger whichTrigger returns boolean
native Not takes boolexpr operand returns boolexpr
native Or takes boolexpr operandA, boolexpr operandB returns boolexpr
native PauseTimer takes timer whichTimer returns nothing
native ResetTrigger takes trigger whichTrigger returns nothing
native ResumeTimer takes timer whichTimer returns nothing
native TimerGetElapsed takes timer whichTimer returns real
native TimerGetRemaining takes timer whichTimer returns real
native TimerGetTimeout takes timer whichTimer returns real
native TimerStart takes timer whichTimer, real timeout, boolean periodic, code handlerFunc returns nothing
native TriggerAddAction takes trigger whichTrigger, code actionFunc returns triggeraction
native TriggerAddCondition takes trigger whichTrigger, boolexpr condition returns triggercondition
native TriggerClearActions takes trigger whichTrigger returns nothing
native TriggerClearConditions takes trigger whichTrigger returns nothing
native TriggerEvaluate takes trigger whichTrigger returns boolean
native TriggerExecute takes trigger whichTrigger returns nothing
native TriggerExecuteWait takes trigger whichTrigger returns nothing
native TriggerRemoveAction takes trigger whichTrigger, triggeraction whichAction returns nothing
native TriggerRemoveCondition takes trigger whichTrigger, triggercondition whichCondition returns nothing
native TriggerSleepAction takes real timeout returns nothing
native TriggerSyncReady takes nothing returns nothing
native TriggerSyncStart takes nothing returns nothing
native TriggerWaitForSound takes sound s, real offset returns nothing
native TriggerWaitOnSleeps takes trigger whichTrigger, boolean flag returns nothing
