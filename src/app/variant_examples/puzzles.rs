//! A puzzle for each rule, made for Clew from random grids.

use super::VariantExample;
use crate::rules::RuleKind;

pub const VARIANT_EXAMPLES: [VariantExample; 28] = [
    VariantExample {
        kinds: &[RuleKind::Cage],
        text: ".Cage~11~R1C1~R2C1.Cage~11~R1C2~R2C2.Cage~14~R1C3~R1C4~R2C3.Cage~14~R1C5~R1C6~R2C5\
               .Cage~6~R1C7~R2C7.Cage~11~R1C8~R2C8.Cage~21~R1C9~R2C9~R3C8~R3C9.Cage~15~R2C4~R3C4~\
               R4C4.Cage~10~R2C6~R3C6~R3C7.Cage~22~R3C1~R4C1~R5C1.Cage~9~R3C2~R3C3.Cage~20~R3C5~R\
               4C5~R5C5.Cage~5~R4C2~R5C2.Cage~5~R4C3~R5C3.Cage~24~R4C6~R4C7~R5C6.Cage~7~R4C8~R4C9\
               .Cage~15~R5C4~R6C4~R7C4~R8C4.Cage~8~R5C7~R6C7.Cage~12~R5C8~R5C9.Cage~9~R6C1~R7C1~R\
               7C2.Cage~19~R6C2~R6C3~R7C3.Cage~10~R6C5~R6C6.Cage~18~R6C8~R6C9~R7C8.Cage~18~R7C5~R\
               7C6~R7C7.Cage~11~R7C9~R8C8~R8C9.Cage~17~R8C1~R8C2~R9C2.Cage~15~R8C3~R9C3.Cage~22~R\
               8C5~R8C6~R9C4~R9C5.Cage~12~R8C7~R9C6~R9C7.Cage~4~R9C1.Cage~10~R9C8~R9C9",
    },
    VariantExample {
        kinds: &[RuleKind::Jigsaw],
        text: ".NoBoxes.Jigsaw~111222233111222333114253336144255636444555666744585996747588996777\
               888896777889999.~R1C4_5~R1C6_4~R1C8_3~R1C9_7~R2C1_3~R2C6_8~R2C7_2~R3C5_7~R4C1_7~R4\
               C3_9~R5C1_2~R5C3_1~R5C7_9~R5C9_5~R6C7_6~R6C9_2~R7C5_4~R8C3_8~R8C4_1~R8C9_6~R9C1_1~\
               R9C2_2~R9C4_6~R9C6_7",
    },
    VariantExample {
        kinds: &[RuleKind::FallingDiagonal, RuleKind::RisingDiagonal],
        text: ".~R1C2_7~R1C5_9~R1C7_5~R2C1_3~R2C5_5~R2C7_1~R2C9_2~R3C6_6~R4C1_2~R4C6_1~R4C7_4~R5C\
               2_8~R5C8_3~R6C3_7~R6C4_4~R6C9_6~R7C4_3~R8C1_7~R8C3_3~R8C5_1~R8C9_4~R9C3_2~R9C5_4~R\
               9C8_9.Diagonal~-1.Diagonal~1",
    },
    VariantExample {
        kinds: &[RuleKind::Windoku],
        text: ".~R1C4_8~R1C8_3~R2C1_4~R2C2_3~R2C5_1~R2C8_5~R3C3_7~R3C9_2~R4C5_9~R4C7_2~R5C2_5~R5C\
               8_9~R6C3_1~R6C5_6~R7C1_1~R7C7_4~R8C2_9~R8C5_4~R8C8_6~R8C9_7~R9C2_7~R9C6_1.Windoku",
    },
    VariantExample {
        kinds: &[RuleKind::Thermometer],
        text: ".Shape~6x6.~R3C1_2~R4C6_4.Thermo~R1C1~R1C2~R1C3~R1C4~R1C5.Thermo~R3C1~R4C1~R4C2~R4\
               C3.Thermo~R6C5~R6C4~R5C4~R5C5.Thermo~R5C3~R5C2~R5C1",
    },
    VariantExample {
        kinds: &[RuleKind::Arrow],
        text: ".Shape~6x6.~R3C2_2~R3C5_1~R4C2_6~R4C5_4.Arrow~R1C3~R2C3~R2C4~R3C4.Arrow~R5C4~R5C3~\
               R4C3.Arrow~R2C5~R2C6~R1C6.Arrow~R5C2~R6C2~R6C3.Arrow~R3C6~R4C6~R5C6",
    },
    VariantExample {
        kinds: &[RuleKind::WhiteDot],
        text: ".Shape~6x6.~R1C4_6~R2C5_1~R3C1_6~R3C5_4~R4C2_4~R4C6_3~R5C2_3~R6C3_5.WhiteDot~R1C4~\
               R1C5.WhiteDot~R1C5~R1C6.WhiteDot~R2C1~R2C2.WhiteDot~R2C1~R3C1.WhiteDot~R2C2~R3C2.W\
               hiteDot~R3C1~R3C2.WhiteDot~R4C4~R4C5.WhiteDot~R4C4~R5C4.WhiteDot~R5C2~R6C2",
    },
    VariantExample {
        kinds: &[RuleKind::BlackDot],
        text: ".Shape~6x6.~R1C4_2~R2C2_2~R3C4_3~R4C3_3~R5C5_1~R6C3_5.BlackDot~R1C3~R1C4.BlackDot~\
               R1C4~R1C5.BlackDot~R1C4~R2C4.BlackDot~R1C6~R2C6.BlackDot~R2C1~R2C2.BlackDot~R3C4~R\
               3C5.BlackDot~R4C5~R4C6.BlackDot~R5C3~R5C4",
    },
    VariantExample {
        kinds: &[RuleKind::X, RuleKind::V],
        text: ".Shape~6x6.~R2C3_5~R3C2_2~R4C5_1~R5C4_1.X~R1C1~R1C2.X~R2C4~R3C4.X~R3C4~R3C5.X~R4C2\
               ~R4C3.V~R1C6~R2C6.V~R3C3~R3C4.V~R4C5~R5C5.V~R5C2~R5C3.V~R6C4~R6C5",
    },
    VariantExample {
        kinds: &[RuleKind::Whisper],
        text: ".Shape~6x6.~R2C5_3~R3C3_1~R4C4_3~R5C2_4.Whisper~3~R1C1~R1C2~R2C2~R3C2~R4C2~R4C1.Wh\
               isper~3~R5C5~R4C5~R3C5~R2C5~R2C6~R1C6.Whisper~3~R4C4~R5C4~R6C4~R6C3~R5C3",
    },
    VariantExample {
        kinds: &[RuleKind::Renban],
        text: ".Shape~6x6.~R1C1_4~R2C2_5~R2C6_4~R3C6_6~R4C1_1~R5C1_2~R5C5_4~R6C6_1.Renban~R6C4~R6\
               C3~R6C2~R6C1.Renban~R1C3~R1C4~R2C4~R3C4.Renban~R3C2~R4C2~R5C2~R5C1.Renban~R1C6~R2C\
               6~R2C5~R1C5.Renban~R4C5~R4C6~R5C6~R5C5",
    },
    VariantExample {
        kinds: &[RuleKind::RegionSumLine],
        text: ".Shape~6x6.~R1C1_4~R1C5_5~R6C2_1~R6C6_4.RegionSumLine~R5C5~R5C6~R4C6~R4C5~R3C5.Reg\
               ionSumLine~R2C3~R2C2~R3C2~R4C2~R4C1.RegionSumLine~R6C5~R6C4~R6C3~R5C3~R5C2.RegionS\
               umLine~R1C5~R1C4~R2C4~R3C4~R4C4",
    },
    VariantExample {
        kinds: &[RuleKind::Palindrome],
        text: ".Shape~6x6.~R1C2_2~R2C6_6~R3C2_4~R3C5_3~R4C2_3~R4C5_6~R5C1_2~R6C5_5.Palindrome~R2C\
               3~R3C4~R4C5~R5C6~R4C6.Palindrome~R6C1~R5C2~R5C3~R4C4~R5C5",
    },
    VariantExample {
        kinds: &[RuleKind::Between],
        text: ".Shape~6x6.~R1C5_5~R2C3_3~R3C2_2~R4C5_3~R5C4_4~R6C2_4.Between~R1C3~R2C3~R2C4~R3C4~\
               R3C3.Between~R1C1~R2C1~R3C1~R4C1~R4C2.Between~R4C4~R5C4~R5C3~R5C2~R5C1.Between~R5C\
               5~R5C6~R6C6~R6C5~R6C4",
    },
    VariantExample {
        kinds: &[RuleKind::Odd, RuleKind::Even],
        text: ".Shape~6x6.~R1C1_6~R1C4_1~R2C2_5~R2C3_1~R3C1_4~R4C6_4~R5C4_6~R5C5_3~R6C3_6~R6C6_1.\
               ~R1C3_2_4_6.~R3C1_2_4_6.~R3C5_1_3_5.~R4C2_2_4_6.~R4C4_1_3_5.~R4C5_1_3_5.~R5C2_2_4_\
               6.~R5C3_1_3_5.~R5C6_2_4_6.~R6C2_2_4_6.~R6C5_2_4_6.~R6C6_1_3_5",
    },
    VariantExample {
        kinds: &[RuleKind::Greater],
        text: ".Shape~6x6.~R1C1_5~R2C2_4~R3C5_2~R4C2_3~R5C5_6~R6C6_4.GreaterThan~R3C2~R2C2.Greate\
               rThan~R2C3~R3C3.GreaterThan~R3C4~R2C4.GreaterThan~R3C6~R2C6.GreaterThan~R3C2~R3C1.\
               GreaterThan~R3C2~R3C3.GreaterThan~R3C4~R3C5.GreaterThan~R4C1~R4C2.GreaterThan~R5C2\
               ~R5C1.GreaterThan~R5C5~R5C6.GreaterThan~R5C5~R6C5.GreaterThan~R6C6~R5C6.GreaterTha\
               n~R6C2~R6C1.GreaterThan~R6C6~R6C5",
    },
    VariantExample {
        kinds: &[RuleKind::Maximum, RuleKind::Minimum],
        text: ".Shape~6x6.~R1C5_4~R3C1_3~R3C4_6~R3C6_2~R4C1_1~R4C3_6~R4C6_3~R6C2_4.GreaterThan~R2\
               C1~R1C1~R2C2~R3C1.GreaterThan~R2C3~R1C3~R2C2~R2C4~R3C3.GreaterThan~R3C2~R2C2~R3C1~\
               R3C3~R4C2.GreaterThan~R4C5~R3C5~R4C4~R4C6~R5C5.GreaterThan~R5C4~R4C4~R5C3~R5C5~R6C\
               4.GreaterThan~R5C6~R4C6~R5C5~R6C6.GreaterThan~R1C2~R2C1~R2C3~R3C2~R2C2.GreaterThan\
               ~R2C3~R3C2~R3C4~R4C3~R3C3.GreaterThan~R3C4~R4C3~R4C5~R5C4~R4C4.GreaterThan~R4C5~R5\
               C4~R5C6~R6C5~R5C5.GreaterThan~R5C4~R6C3~R6C5~R6C4",
    },
    VariantExample {
        kinds: &[RuleKind::Quadruple],
        text: ".Shape~6x6.~R1C2_5~R2C1_2~R3C3_3~R3C6_5~R4C1_4~R4C4_6~R5C6_4~R6C5_2.Quad~R1C1~2~5~\
               6.Quad~R1C5~3~5~6.Quad~R3C3~1~3~6.Quad~R5C1~3~4~5.Quad~R5C5~2~4~6",
    },
    VariantExample {
        kinds: &[RuleKind::LittleKiller],
        text: ".Shape~6x6.~R3C4_1~R4C3_6.LittleKiller~12~R3C1.LittleKiller~7~R5C1.LittleKiller~7~\
               R1C3.LittleKiller~12~R1C4.LittleKiller~15~R4C6.LittleKiller~3~R2C6.LittleKiller~5~\
               R6C4",
    },
    VariantExample {
        kinds: &[RuleKind::Sandwich],
        text: ".Shape~6x6.~R1C6_6~R2C1_5~R2C5_2~R3C3_3~R4C4_4~R5C2_4~R5C6_5~R6C1_6.Sandwich~0~R1.\
               Sandwich~0~R2.Sandwich~0~R5.Sandwich~10~R3.Sandwich~2~C1.Sandwich~7~C5.Sandwich~0~\
               C4.Sandwich~5~C3",
    },
    VariantExample {
        kinds: &[RuleKind::ExtraRegion],
        text: ".Shape~6x6.~R1C1_3~R2C6_1~R3C1_5~R3C2_3~R3C4_4~R4C3_4~R4C5_2~R4C6_3~R5C1_1~R6C6_5.\
               AllDifferent~R2C2~R2C3~R2C4~R3C2~R3C3~R4C2.AllDifferent~R3C5~R4C4~R4C5~R5C3~R5C4~R\
               5C5",
    },
    VariantExample {
        kinds: &[RuleKind::Clone],
        text: ".Shape~6x6.~R1C3_6~R1C6_4~R3C2_1~R3C4_6~R4C3_3~R4C5_2~R6C1_6~R6C4_3.SameValues~2~R\
               1C1~R4C4.SameValues~2~R1C2~R4C5.SameValues~2~R2C2~R5C5.SameValues~2~R3C2~R6C5",
    },
    VariantExample {
        kinds: &[RuleKind::DisjointGroups],
        text: ".Shape~6x6.~R1C6_6~R2C4_4~R2C6_5~R3C4_1~R3C6_4~R4C1_1~R4C3_2~R5C1_6~R5C3_3~R6C1_5.\
               DisjointSets",
    },
    VariantExample {
        kinds: &[RuleKind::AntiKnight],
        text: ".Shape~6x6.~R1C2_1~R1C5_3~R2C3_2~R3C1_6~R4C6_3~R5C4_1~R6C2_6~R6C5_5.AntiKnight",
    },
    VariantExample {
        kinds: &[RuleKind::AntiKing],
        text: ".Shape~6x6.~R1C1_2~R1C3_6~R2C1_3~R2C4_2~R5C3_5~R5C6_1~R6C4_4~R6C6_3.AntiKing",
    },
    VariantExample {
        kinds: &[RuleKind::NonConsecutive],
        text: ".Shape~6x6.~R1C1_3~R1C5_2~R6C2_4~R6C6_5.AntiConsecutive",
    },
    VariantExample {
        kinds: &[RuleKind::AllWhiteDots, RuleKind::AllBlackDots],
        text: ".Shape~6x6.~R3C2_2~R4C5_6.WhiteDot~R1C2~R1C3.WhiteDot~R1C3~R1C4.WhiteDot~R1C4~R1C5\
               .WhiteDot~R1C5~R1C6.WhiteDot~R2C1~R2C2.WhiteDot~R2C1~R3C1.WhiteDot~R2C2~R2C3.White\
               Dot~R2C2~R3C2.WhiteDot~R2C5~R2C6.WhiteDot~R3C1~R3C2.WhiteDot~R3C3~R3C4.WhiteDot~R3\
               C6~R4C6.WhiteDot~R4C1~R4C2.WhiteDot~R4C1~R5C1.WhiteDot~R4C4~R5C4.WhiteDot~R5C3~R5C\
               4.WhiteDot~R5C3~R6C3.WhiteDot~R5C4~R5C5.BlackDot~R1C2~R2C2.BlackDot~R2C3~R2C4.Blac\
               kDot~R3C2~R4C2.BlackDot~R4C3~R4C4.BlackDot~R4C5~R4C6.BlackDot~R5C4~R6C4.BlackDot~R\
               5C5~R6C5.BlackDot~R6C3~R6C4.StrictKropki",
    },
    VariantExample {
        kinds: &[RuleKind::AllXv],
        text: ".Shape~6x6.~R3C5_6~R4C2_3.X~R2C1~R2C2.X~R3C5~R3C6.X~R4C3~R5C3.X~R5C2~R5C3.X~R6C4~R\
               6C5.V~R1C4~R2C4.V~R2C1~R3C1.V~R2C3~R3C3.V~R3C3~R3C4.V~R3C6~R4C6.V~R5C5~R6C5.Strict\
               XV",
    },
];
