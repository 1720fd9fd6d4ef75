//! What each lesson teaches.

use crate::logic::Technique;

pub struct LessonText {
    pub idea: &'static str,
    /// What a learner selects. It follows "Select" or "Look for".
    pub to_find: &'static str,
    /// What the pattern removes, or what a placement needs.
    pub rule: &'static str,
}

pub fn lesson(technique: Technique) -> LessonText {
    match technique {
        Technique::FullHouse => LessonText {
            idea: "Every row, column and box holds each digit once. When one of them has a single empty \
                cell, count through the digits to find the one that is missing.",
            to_find: "the last empty cell of a row, a column or a box",
            rule: "Only one cell of its row, column or box may be empty.",
        },
        Technique::HiddenSingle => LessonText {
            idea: "Take one digit and one box, row or column that lacks it. Cross out each cell that \
                already sees that digit. If one cell is left, the digit goes there.",
            to_find: "the only place for some digit in a box, a row or a column",
            rule: "The digit must have no other place in that box, row or column.",
        },
        Technique::NakedSingle => LessonText {
            idea: "Take one empty cell, and cross off each digit that it sees in its row, its column and \
                its box. If one digit is left, that is the cell's.",
            to_find: "a cell that sees every digit but one",
            rule: "The cell must see all eight other digits.",
        },
        Technique::Pointing => LessonText {
            idea: "Sometimes all of a digit's places in a box lie in one row or column. You cannot tell \
                which is right, but the box will put the digit somewhere on that line. So the rest of \
                the line cannot have it.",
            to_find: "all of a digit's places in a box, where they lie in one line",
            rule: "The digit leaves that line's cells outside the box.",
        },
        Technique::Claiming => LessonText {
            idea: "Sometimes all of a digit's places in a row or column lie in one box. The line needs the \
                digit, so it uses up that box's copy. The rest of the box cannot have it.",
            to_find: "all of a digit's places in a row or column, where they lie in one box",
            rule: "The digit leaves that box's cells outside the line.",
        },
        Technique::NakedPair => LessonText {
            idea: "Two cells of a row, column or box have the same two candidates and no others. One will \
                take each digit, so neither digit is left for the other cells there.",
            to_find: "two cells of a row, column or box that have only the same two candidates",
            rule: "The two digits leave the other cells of that row, column or box.",
        },
        Technique::HiddenPair => LessonText {
            idea: "Two digits can go in only the same two cells of a row, column or box. They will fill \
                those cells between them, so there is no room for anything else in either.",
            to_find: "two cells that are the only places for two digits in a row, column or box",
            rule: "The two cells lose all their other candidates.",
        },
        Technique::NakedTriple => LessonText {
            idea: "Three cells of a row, column or box have only three candidates between them. A cell need \
                not have all three. The cells will use up those digits, so the other cells there cannot \
                have them.",
            to_find: "three cells of a row, column or box with three candidates between them",
            rule: "The three digits leave the other cells of that row, column or box.",
        },
        Technique::HiddenTriple => LessonText {
            idea: "Three digits can go in only three cells of a row, column or box. A digit need not be in \
                all three. They will fill those cells, so nothing else fits there.",
            to_find: "three cells that are the only places for three digits in a row, column or box",
            rule: "The three cells lose all their other candidates.",
        },
        Technique::XWing => LessonText {
            idea: "Two rows each have just two places for a digit, in the same two columns. The rows will \
                take opposite corners of that rectangle, which gives both columns their digit. It also \
                works with rows and columns swapped.",
            to_find: "four corners that are a digit's only places in two rows, or in two columns",
            rule: "The digit leaves the rest of the two crossing lines.",
        },
        Technique::Skyscraper => LessonText {
            idea: "Two parallel lines each have just two places for a digit. One pair of ends is level, \
                like a floor, and cannot both hold it. So at least one of the other two ends, the \
                rooftops, does.",
            to_find: "a digit's only two places in each of two parallel lines, level at one end",
            rule: "The digit leaves each cell that sees both rooftops.",
        },
        Technique::TwoStringKite => LessonText {
            idea: "A row and a column each have just two places for a digit. One end of each is in the same \
                box, so those cannot both hold it. At least one of the two far ends does.",
            to_find: "a digit's only two places in a row and in a column, with one of each in the same box",
            rule: "The digit leaves the cell that sees both far ends.",
        },
        Technique::XyWing => LessonText {
            idea: "A cell, the pivot, can be X or Y. It sees one cell that can be X or Z, and another that \
                can be Y or Z. Whichever the pivot is, one of those two wings becomes Z.",
            to_find: "three cells with two candidates each: a pivot XY that sees XZ and YZ",
            rule: "The digit that the wings share leaves each cell that sees both wings.",
        },
        Technique::Swordfish => LessonText {
            idea: "This is an X-wing with three lines. In three rows, a digit's places all lie in the same \
                three columns; a row may have two of them or three. Those rows will give the three \
                columns their digit. It also works with rows and columns swapped.",
            to_find: "all of a digit's places in three parallel lines, where they lie in three cross lines",
            rule: "The digit leaves the rest of the three crossing lines.",
        },
        Technique::XyzWing => LessonText {
            idea: "A cell, the pivot, can be X, Y or Z. It sees one cell that can be X or Z, and another \
                that can be Y or Z. Whichever the pivot is, one of the three cells is Z.",
            to_find: "a pivot XYZ, and cells XZ and YZ that it sees",
            rule: "The digit that all three share leaves each cell that sees all three.",
        },
        Technique::WWing => LessonText {
            idea: "Two cells that do not see each other can each be only X or Y. Some row, column or box \
                has just two places for X, and each cell sees one of them. If both cells were X, it \
                would have no place left. So one of them is Y.",
            to_find: "two cells with the same two candidates, and the only two places for one of those digits \
                that link them",
            rule: "The pair's other digit leaves each cell that sees both of the pair.",
        },
        Technique::UniqueRectangle => LessonText {
            idea: "Take four cells in two rows, two columns and two boxes. If they all held X or Y, the two \
                digits could be swapped, and the puzzle would have two solutions. It has one, so some \
                corner must be something else.",
            to_find: "the four corners of a rectangle in two boxes that all have the same two candidates, some \
                with extras",
            rule: "If just one corner has other candidates, it loses X and Y. If those extras are all one \
                digit, it leaves each cell that sees them all. If the two corners with extras are the \
                only places for X in their line, they lose Y. Extras can also count as one cell of a \
                naked pair or triple.",
        },
        Technique::NakedQuad => LessonText {
            idea: "Four cells of a row, column or box have only four candidates between them. The cells \
                will use up those digits, so the other cells there cannot have them.",
            to_find: "four cells of a row, column or box with four candidates between them",
            rule: "The four digits leave the other cells of that row, column or box.",
        },
        Technique::Jellyfish => LessonText {
            idea: "This is an X-wing with four lines. In four rows, a digit's places all lie in the same \
                four columns. Those rows will give the four columns their digit. It also works with rows \
                and columns swapped.",
            to_find: "all of a digit's places in four parallel lines, where they lie in four cross lines",
            rule: "The digit leaves the rest of the four crossing lines.",
        },
        Technique::HiddenQuad => LessonText {
            idea: "Four digits can go in only four cells of a row, column or box. They will fill those \
                cells, so nothing else fits there. Look where nothing has been filled in yet.",
            to_find: "four cells that are the only places for four digits in a row, column or box",
            rule: "The four cells lose all their other candidates.",
        },
        Technique::BugPlusOne => LessonText {
            idea: "If every empty cell had two candidates, and each was twice in every row, column and box, \
                the puzzle could not have just one solution. So when only one cell has a third \
                candidate, it holds the digit that breaks that pattern.",
            to_find: "the one cell with three candidates",
            rule: "Its digit is the one that is a candidate three times in its row.",
        },
        Technique::XChain => LessonText {
            idea: "Follow one digit, and suppose that some cell does not hold it. If a row, column or box \
                has just one other place for the digit, that place does. Then a cell that sees that \
                place does not, and you repeat both steps. So the first cell or the last one holds the \
                digit.",
            to_find: "the cells of a chain of one digit, which starts and ends with its only two places in a \
                row, column or box",
            rule: "The digit leaves each cell that sees both ends.",
        },
        Technique::XyChain => LessonText {
            idea: "Follow cells that have two candidates each. If the first is not Z, it is its other \
                digit. The next cell sees it and loses that digit, so it takes its own other one, and so \
                on. If the last cell then comes out as Z, one of the two ends is Z.",
            to_find: "a chain of cells with two candidates each, whose ends share a digit",
            rule: "That digit leaves each cell that sees both ends.",
        },
        Technique::Aic => LessonText {
            idea: "This chain mixes both kinds of step. A false candidate makes another true where there \
                are just two: in a cell, or for a digit in a row, column or box. A true one makes false \
                whatever it clashes with. If the first candidate is false, the last is true.",
            to_find: "the cells of a chain in which, if the first candidate is false, the last is true",
            rule: "A candidate goes if it clashes with both ends.",
        },
        Technique::Contradiction => LessonText {
            idea: "When no pattern helps, suppose that a candidate is true, and follow the singles that it \
                forces. If some cell or digit is left with no option, the candidate was false. Cells \
                with two candidates are good places to start.",
            to_find: "a cell with a candidate that leads to a dead end",
            rule: "Singles alone must lead from it to a cell or a digit with no option.",
        },
        Technique::ExtraRule => LessonText {
            idea: "Each line or mark of a variant rules out some digits by itself. On a thermometer the \
                digits rise from the bulb. So a cell must leave room for smaller digits before it, and \
                for larger ones after it.",
            to_find: "the empty cells of a thermometer on which some candidate is too low or too high",
            rule: "A candidate goes if the rest of the line could not rise through it.",
        },
        Technique::CageCombinations => LessonText {
            idea: "A cage's digits differ, and add up to its number. List the ways to make that sum: two \
                cells with 4 can only be 1 and 3. Very low and very high sums have the fewest ways.",
            to_find: "the empty cells of a cage that has a candidate in none of its combinations",
            rule: "A candidate of the cage goes if no way to make the sum uses it there.",
        },
        Technique::InnieOrOutie => LessonText {
            idea: "Every row, column and box has the same total: 21 on this board, and 45 on a 9×9. Add up \
                the cages that lie in one, or in several together. If a single empty cell is left over \
                inside (an innie) or sticks out (an outie), the difference is its digit.",
            to_find: "the one empty cell by which cages miss whole rows, columns or boxes",
            rule: "Its digit is the difference between the two totals.",
        },
        Technique::SeenPlaces => LessonText {
            idea: "A variant lets cells see each other in new ways, such as along a diagonal. If a cell \
                sees every place that a digit has in some row, column, box or diagonal, it cannot be \
                that digit: none of those places would be left.",
            to_find: "all of a digit's places in a row, column, box or diagonal, where another cell sees them \
                all",
            rule: "The digit leaves each cell that sees all of those places.",
        },
        Technique::RequiredDigit => LessonText {
            idea: "Sometimes every combination of a cage has the same digit, so the cage must hold it. A \
                cage must also hold a digit if a row, column or box has no place for it outside the \
                cage.",
            to_find: "the empty cells of a cage that must hold a certain digit",
            rule: "The digit leaves cells that see all its places in the cage, and combinations without it \
                go.",
        },
        Technique::InniesAndOuties => LessonText {
            idea: "Every row, column and box adds up to 21 on this board, and to 45 on a 9×9. Take away the \
                cages that lie inside, and you know the total of the cells left over. The same goes for \
                cells that stick out. Treat them as a cage that is not drawn.",
            to_find: "the two to four empty cells by which cages fall short of whole rows, columns or boxes, \
                or stick out",
            rule: "A candidate goes if it cannot be part of their total. A digit that these cells must hold \
                leaves each cell that sees all its places.",
        },
        Technique::Leftovers => LessonText {
            idea: "In a jigsaw, some rows or columns and as many regions each hold every digit equally \
                often. Take away the cells that they share. What is left of the lines must hold the same \
                digits as what is left of the regions.",
            to_find: "the empty cells where some lines and as many regions do not overlap",
            rule: "A digit that one side cannot have leaves the other side too.",
        },
        Technique::SplitCage => LessonText {
            idea: "If innies or outies with a known total all lie in one cage, take their total from the \
                cage's. The rest of the cage then has a sum of its own, with fewer combinations.",
            to_find: "the rest of a cage's empty cells, once its innies or outies are set aside",
            rule: "A candidate goes if it cannot be part of the remaining sum. A digit that these cells \
                must hold leaves each cell that sees all its places.",
        },
        Technique::MergedCages => LessonText {
            idea: "When the empty cells of two cages all see each other, the cages can have no digit in \
                common. A combination of one is impossible if it would leave the other with none.",
            to_find: "the empty cells of two cages that all see each other",
            rule: "A candidate goes if it is in no pair of combinations that fit together. A digit that \
                these cells must hold leaves each cell that sees all its places.",
        },
        Technique::LongInniesAndOuties => LessonText {
            idea: "Set cages against whole rows, columns or boxes, even when some cells are left over and \
                others stick out. You then know by how much the innies and the outies differ. That \
                limits how low or high each can be.",
            to_find: "the empty innies and outies of some rows, columns or boxes",
            rule: "A candidate goes if the other cells could not make up the difference.",
        },
        // It is no reasoning, and has no lesson.
        Technique::Reveal => LessonText { idea: "", to_find: "", rule: "" },
    }
}
