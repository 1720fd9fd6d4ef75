//! Parsers for the flags that take one of the library's names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clew::format::Format;
use clew::generate::Variant;
use clew::logic::{Grade, Technique};
use clew::trace::Strategy;

use crate::words;

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::all().collect(), Format::name, words::format_help)
}

pub fn grade() -> impl TypedValueParser<Value = Grade> {
    one_of(Grade::all().collect(), Grade::name, words::grade_help)
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    one_of(Strategy::all().collect(), Strategy::name, words::strategy_help)
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    let reasoned = Technique::all().filter(|&technique| technique != Technique::Reveal);
    one_of(reasoned.collect(), Technique::name, |_| None)
}

pub fn variant() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::all().collect(), Variant::name, words::variant_help)
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<T>,
    name: fn(T) -> &'static str,
    help: fn(T) -> Option<&'static str>,
) -> impl TypedValueParser<Value = T> {
    let values = choices.iter().map(|&choice| PossibleValue::new(name(choice)).help(help(choice)));
    PossibleValuesParser::new(values).map(move |given| {
        let chosen = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(&given));
        *chosen.expect("the parser allows only these names")
    })
}
