//! Handles as numbers. A constant such as `RACE_ORC` is just its integer.

use crate::natives::prelude::*;

fn convert(_: &mut Env, number: i32) -> Raw {
    Raw(number as u32)
}

macro_rules! conversions {
    ($($name:ident),* $(,)?) => {
        natives! {
            pure {
                GetHandleId => |_: &mut Env, handle: Raw| handle.0 as i32,
                $($name => convert),*
            }
        }
    };
}

conversions! {
    ConvertAIDifficulty, ConvertAbilityBooleanField, ConvertAbilityBooleanLevelArrayField,
    ConvertAbilityBooleanLevelField, ConvertAbilityIntegerField, ConvertAbilityIntegerLevelArrayField,
    ConvertAbilityIntegerLevelField, ConvertAbilityRealField, ConvertAbilityRealLevelArrayField,
    ConvertAbilityRealLevelField, ConvertAbilityStringField, ConvertAbilityStringLevelArrayField,
    ConvertAbilityStringLevelField, ConvertAllianceType, ConvertAnimType, ConvertArmorType,
    ConvertAttackType, ConvertBlendMode, ConvertCameraField, ConvertDamageType, ConvertDefenseType,
    ConvertDialogEvent, ConvertEffectType, ConvertFGameState, ConvertFogState, ConvertFrameEventType,
    ConvertFramePointType, ConvertGameDifficulty, ConvertGameEvent, ConvertGameSpeed, ConvertGameType,
    ConvertHeroAttribute, ConvertIGameState, ConvertItemBooleanField, ConvertItemIntegerField,
    ConvertItemRealField, ConvertItemStringField, ConvertItemType, ConvertLimitOp, ConvertMapControl,
    ConvertMapDensity, ConvertMapFlag, ConvertMapSetting, ConvertMapVisibility, ConvertMouseButtonType,
    ConvertMoveType, ConvertOriginFrameType, ConvertOsKeyType, ConvertPathingFlag, ConvertPathingType,
    ConvertPlacement, ConvertPlayerColor, ConvertPlayerEvent, ConvertPlayerGameResult, ConvertPlayerScore,
    ConvertPlayerSlotState, ConvertPlayerState, ConvertPlayerUnitEvent, ConvertRace, ConvertRacePref,
    ConvertRarityControl, ConvertRegenType, ConvertSoundType, ConvertStartLocPrio, ConvertSubAnimType,
    ConvertTargetFlag, ConvertTexMapFlags, ConvertTextAlignType, ConvertUnitBooleanField,
    ConvertUnitCategory, ConvertUnitEvent, ConvertUnitIntegerField, ConvertUnitRealField, ConvertUnitState,
    ConvertUnitStringField, ConvertUnitType, ConvertUnitWeaponBooleanField, ConvertUnitWeaponIntegerField,
    ConvertUnitWeaponRealField, ConvertUnitWeaponStringField, ConvertVersion, ConvertVolumeGroup,
    ConvertWeaponType, ConvertWidgetEvent,
}
