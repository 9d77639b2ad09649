//! Quests and defeat conditions.

use super::shorthand::*;

fn create_quest(env: &mut Env) -> Handle<Quest> {
    let quest =
        env.create(Quest { is_required: true, is_discovered: true, is_enabled: true, ..Quest::default() });
    env.scripts.presentation.quests.order.push(quest.word());
    quest
}

fn destroy_quest(env: &mut Env, quest: Handle<Quest>) -> Option<()> {
    for item in env.destroy(quest)?.items {
        env.destroy(Handle::<QuestItem>::new(item));
    }
    env.scripts.presentation.quests.order.retain(|&other| other != quest.word());
    Some(())
}

fn create_item(env: &mut Env, quest: Handle<Quest>) -> Option<Handle<QuestItem>> {
    let item = env.create(QuestItem::default());
    env.get_mut(quest)?.items.push(item.word());
    Some(item)
}

natives! {
    pure {
        IsQuestCompleted => on!(|quest: Quest| quest.is_completed),
        IsQuestDiscovered => on!(|quest: Quest| quest.is_discovered),
        IsQuestEnabled => on!(|quest: Quest| quest.is_enabled),
        IsQuestFailed => on!(|quest: Quest| quest.is_failed),
        IsQuestItemCompleted => on!(|item: QuestItem| item.is_completed),
        IsQuestRequired => on!(|quest: Quest| quest.is_required),
    }
    shared {
        CreateDefeatCondition => |env: &mut Env| env.create(DefeatCondition::default()),
        CreateQuest => create_quest,
        DestroyDefeatCondition => destroy::<DefeatCondition>,
        DestroyQuest => destroy_quest,
        QuestCreateItem => create_item,
    }
    private {
        DefeatConditionSetDescription => on!(|condition: DefeatCondition, text: String| condition.description = text),
        FlashQuestDialogButton => with!(|interface| interface.requests.push(Request::FlashQuestButton)),
        ForceQuestDialogUpdate => with!(|interface| interface.requests.push(Request::RefreshQuests)),
        QuestItemSetCompleted => on!(|item: QuestItem, flag: bool| item.is_completed = flag),
        QuestItemSetDescription => on!(|item: QuestItem, text: String| item.description = text),
        QuestSetCompleted => on!(|quest: Quest, flag: bool| quest.is_completed = flag),
        QuestSetDescription => on!(|quest: Quest, text: String| quest.description = text),
        QuestSetDiscovered => on!(|quest: Quest, flag: bool| quest.is_discovered = flag),
        QuestSetEnabled => on!(|quest: Quest, flag: bool| quest.is_enabled = flag),
        QuestSetFailed => on!(|quest: Quest, flag: bool| quest.is_failed = flag),
        QuestSetIconPath => on!(|quest: Quest, file: String| quest.icon = file),
        QuestSetRequired => on!(|quest: Quest, flag: bool| quest.is_required = flag),
        QuestSetTitle => on!(|quest: Quest, title: String| quest.title = title),
    }
}
