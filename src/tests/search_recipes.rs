//! The README's recipes for betsy's search, alone and in every combination. The new code is taken
//! from the README and from the comment on `moves`. Where it goes is spelled out here.

use crate::compare::{check, small_boards, Board};
use crate::source::{code_after, edit, edited, in_module, run, tours_module, with_readme_diff};
use crate::support::{cells, project_file, success};
use crate::walks::{self, Walk};

#[derive(Clone, Copy, Debug)]
struct Recipes {
    end_anywhere: bool,
    skip_cells: bool,
    list: bool,
}

impl Recipes {
    fn combinations() -> [Recipes; 8] {
        std::array::from_fn(|bits| Recipes {
            end_anywhere: bits & 1 != 0,
            skip_cells: bits & 2 != 0,
            list: bits & 4 != 0,
        })
    }

    /// An edited copy of the `tours` block.
    fn code(self) -> String {
        let mut code = tours_module();
        if self.list {
            code = with_readme_diff(&code, "println");
            if self.end_anywhere {
                code = with_comment_followed(&code, "end anywhere");
            }
            if self.skip_cells {
                code = with_comment_followed(&code, "skip cells");
            }
        }
        let (condition, body) = ("here == self.finish", "return (self.free == bit(here)) as u64;");
        let opening = format!("if {} {{", condition);
        code = match (self.end_anywhere, self.skip_cells) {
            (false, false) => return code,
            (true, false) => edit(&code, &opening, &format!("if {} {{", row_code("end anywhere"))),
            (false, true) => edit(&code, body, &row_code("skip cells")),
            (true, true) => {
                let whole_if = format!("{}\n                {}\n            }}", opening, body);
                let changed = code_after(&project_file("README.md"), "`if`, and change");
                edited(&code, &[(&whole_if, ""), (&changed, &row_code("do both"))])
            }
        };
        with_rules_off(&code)
    }

    fn by_brute_force(self, board: &Board) -> Vec<Walk> {
        let [start, finish] = board.ends;
        let mut walks = walks::from(start, &board.free);
        walks.retain(|walk| self.end_anywhere || walk.ends_with(&[finish]));
        walks.retain(|walk| self.skip_cells || walk.len() == board.free.len());
        walks
    }
}

/// The last piece of code in the README's first table row for `goal`.
fn row_code(goal: &str) -> String {
    let readme = project_file("README.md");
    let row = readme.lines().find(|line| line.starts_with(&format!("| {} |", goal)));
    row.expect(goal).rsplit('`').nth(1).unwrap().to_string()
}

/// Gives a `let` of the listing diff the value that its comment asks for.
fn with_comment_followed(code: &str, goal: &str) -> String {
    let advice = format!("// to {}, make this", goal);
    let line = code.lines().find(|line| line.contains(&advice)).expect(&advice);
    let (declaration, _) = line.split_once(" = ").unwrap();
    let value = code_after(line, &advice);
    edit(code, line, &format!("{} = {};", declaration, value))
}

/// Follows the comment on `moves`, which leaves the rules' code unused.
fn with_rules_off(code: &str) -> String {
    let statement = code_after(code, "If you give up any of these, put");
    let first_line = code.lines().skip_while(|line| !line.contains("fn moves(")).nth(1).unwrap();
    format!("#[allow(unused)]{}", edit(code, first_line, &[first_line, &statement].concat()))
}

#[test]
fn ending_anywhere_and_skipping_cells_give_the_known_counts() {
    let copy = |name: &str, end_anywhere: bool, skip_cells: bool| {
        in_module(name, &Recipes { end_anywhere, skip_cells, list: false }.code())
    };
    let code = [copy("anywhere", true, false), copy("skip", false, true), copy("both", true, true)];
    let calls = [
        "anywhere::tours::count(3, 3, (0, 0), (2, 0), &[])",
        "anywhere::tours::count(5, 5, (0, 0), (4, 0), &[])",
        "skip::tours::count(3, 3, (0, 0), (2, 0), &[])",
        "skip::tours::count(4, 4, (0, 0), (3, 0), &[])",
        "both::tours::count(3, 3, (0, 0), (2, 0), &[])",
    ];
    check(&code.concat(), &[], &calls, &[8, 824, 11, 178, 79]);
}

/// For each combination and each board, prints any paths and then `count`'s result with a `;`.
fn program(boards: &[Board]) -> String {
    let (mut copies, mut counts) = (String::new(), String::new());
    for (index, recipes) in Recipes::combinations().iter().enumerate() {
        copies += &in_module(&format!("copy_{}", index), &recipes.code());
        counts += &format!("copy_{}::tours::count, ", index);
    }
    let arguments = |Board { rows, cols, ends, blocked, .. }: &Board| {
        format!("({}, {}, {:?}, &{:?}), ", rows, cols, ends, blocked)
    };
    format!(
        "{}type Cell = (usize, usize);
        const BOARDS: &[(usize, usize, [Cell; 2], &[Cell])] = &[{}];
        fn main() {{
            for count in [{}] {{
                for &(rows, cols, [start, finish], blocked) in BOARDS {{
                    print!(\"{{}};\", count(rows, cols, start, finish, blocked));
                }}
            }}
        }}",
        copies,
        boards.iter().map(arguments).collect::<String>(),
        counts
    )
}

#[test]
fn every_combination_counts_and_lists_the_walks_that_brute_force_finds() {
    let mut boards = Vec::from([3, 4].map(|side| Board {
        rows: side,
        cols: side,
        ends: [(0, 0), (side - 1, 0)],
        blocked: Vec::new(),
        free: cells(side, side),
    }));
    boards.extend(small_boards(8));
    let printed = success(run(&program(&boards), &[]));
    let mut results = printed.split_terminator(';');

    for recipes in Recipes::combinations() {
        let mut with_tours = 0;
        for board in &boards {
            let walks = recipes.by_brute_force(board);
            let mut listed: Vec<&str> = results.next().unwrap().lines().collect();
            let count = listed.pop().unwrap();
            assert_eq!(count, walks.len().to_string(), "{:?} on {:?}", recipes, board);

            let mut expected = Vec::new();
            if recipes.list {
                expected.extend(walks.iter().map(|walk| format!("{:?}", walk)));
            }
            listed.sort();
            expected.sort();
            assert_eq!(listed, expected, "{:?} on {:?}", recipes, board);
            with_tours += usize::from(!walks.is_empty());
        }
        // Agreement on boards with no tour would prove little.
        assert!(with_tours > 50, "{:?}: {}", recipes, with_tours);
    }
    assert_eq!(results.next(), None);
}
