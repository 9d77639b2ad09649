//! The quest log.

use muster_jass::Word;
use serde::{Deserialize, Serialize};

use super::ByHandle;

#[derive(Default, Serialize, Deserialize)]
pub struct QuestLog {
    pub quests: ByHandle<Quest>,
    /// The quests as they were created. Handles are recycled, so theirs is another order.
    pub order: Vec<Word>,
    pub items: ByHandle<QuestItem>,
    pub defeat_conditions: ByHandle<DefeatCondition>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Quest {
    pub title: String,
    pub description: String,
    pub icon: String,
    pub is_required: bool,
    pub is_discovered: bool,
    pub is_enabled: bool,
    pub is_completed: bool,
    pub is_failed: bool,
    pub items: Vec<Word>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct QuestItem {
    pub description: String,
    pub is_completed: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct DefeatCondition {
    pub description: String,
}
