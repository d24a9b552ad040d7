//! What is kept of a field that version 2 stored.
#![allow(clippy::needless_update)] // for the rows of later versions

use super::kept::{KeptMember, KeptSetting};
use crate::standing::RacerId;
use crate::stored::StoredError;
use crate::stored::frozen::field::{Member, Placing, SettingV2};
use crate::stored::frozen::reopen;

pub(super) fn setting_v2(old: &SettingV2) -> Result<KeptSetting, StoredError> {
    Ok(KeptSetting {
        track: old.track,
        lap: old.lap,
        has_levels: old.has_levels,
        catch_up: old.catch_up.map(|index| RacerId::new(index.into())),
        slipstream: reopen(&old.slipstream)?,
        ..KeptSetting::default()
    })
}

pub(super) fn member_v2(old: &Member) -> Result<KeptMember, StoredError> {
    Ok(KeptMember {
        size: old.size,
        lines: old.lines.clone(),
        decision: reopen(&old.decision)?,
        is_player: old.is_player,
        condition: reopen(&old.condition)?,
        tow: old.tow,
        status: reopen(&old.status)?,
        distance: old.distance,
        is_off_road: old.is_off_road,
        is_parked: old.is_parked,
        has_entered: old.has_entered,
        wants_pose: matches!(old.placing, Placing::Wanted),
        offered_pose: match &old.placing {
            Placing::Offered(pose) => Some((pose.at, pose.facing, pose.z)),
            _ => None,
        },
        ..KeptMember::default()
    })
}
