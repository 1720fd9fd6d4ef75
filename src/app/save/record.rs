//! Between the stored record and the working one.

use super::latest as stored;
use crate::app::play::{Daily, Finish, GameKind, Record};
use crate::generate::Variant;
use crate::logic::{Grade, Technique};

const CLASSIC: &str = "classic";

pub fn store_record(record: &Record) -> stored::Record {
    let daily = |(daily, finish): (&Daily, &Finish)| {
        (daily.day, daily.grade.to_string(), finish.seconds, finish.hints)
    };
    let best_time = |(kind, &seconds): (&GameKind, _)| {
        let variant = kind.variant.map_or(CLASSIC, Variant::name);
        (variant.into(), kind.side, kind.grade.to_string(), seconds)
    };
    stored::Record {
        dailies: record.dailies.iter().map(daily).collect(),
        best_times: record.best_times.iter().map(best_time).collect(),
        finds: record.finds.iter().map(|(own, &finds)| (own.to_string(), finds)).collect(),
    }
}

pub fn read_record(record: stored::Record) -> Option<Record> {
    let grade = |name: String| Grade::all().find(|grade| grade.name() == name);
    let daily = |(day, name, seconds, hints)| {
        Some((Daily { day, grade: grade(name)? }, Finish { hints, seconds }))
    };
    let best_time = |(kind, side, name, seconds): (String, _, _, _)| {
        let variant = Variant::all().find(|variant| variant.name() == kind);
        (variant.is_some() || kind == CLASSIC)
            .then_some((GameKind { variant, side, grade: grade(name)? }, seconds))
    };
    let finds = |(name, finds): (String, _)| {
        Some((Technique::all().find(|technique| technique.name() == name)?, finds))
    };
    Some(Record {
        dailies: record.dailies.into_iter().map(daily).collect::<Option<_>>()?,
        best_times: record.best_times.into_iter().map(best_time).collect::<Option<_>>()?,
        finds: record.finds.into_iter().map(finds).collect::<Option<_>>()?,
    })
}
