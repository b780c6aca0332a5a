//! The README's examples, run as they stand. Its edits are in editing.rs, scores.rs,
//! search_recipes.rs and variants.rs.

use crate::brute_force;
use crate::source::{fillings_module, plug_dp_module, readme_block, run, tours_module};
use crate::support::{cells, success, Random};

#[test]
fn the_one_line_examples_hold() {
    let modules = tours_module() + &fillings_module();
    let main = format!("fn main() {{\n{}}}", readme_block("rust", "assert_eq!"));
    success(run(&(modules + &plug_dp_module() + &main), &[]));
}

#[test]
fn the_leetcode_solution_takes_all_65_shapes() {
    let mut grids = vec![
        (vec![vec![1, 0, 0, 0], vec![0, 0, 0, 0], vec![0, 0, 2, -1]], 2),
        (vec![vec![1, 0, 0, 0], vec![0, 0, 0, 0], vec![0, 0, 0, 2]], 4),
        (vec![vec![0, 1], vec![2, 0]], 0),
    ];
    let mut shapes = cells(21, 21);
    shapes.retain(|(rows, cols)| (2..=20).contains(&(rows * cols)));
    assert_eq!(shapes.len(), 65);
    let mut random = Random(5);
    for (rows, cols) in shapes {
        // The ends of a snake, which is a tour, and then random ends and obstacles.
        let mut boards = vec![((0, 0), (rows - 1, rows % 2 * (cols - 1)), Vec::new())];
        for obstacles in 0..4.min(rows * cols - 1) {
            let mut free = cells(rows, cols);
            let mut take = || random.take(&mut free);
            boards.push((take(), take(), (0..obstacles).map(|_| take()).collect()));
        }
        for (start, finish, blocked) in boards {
            let mut grid = vec![vec![0; cols]; rows];
            grid[start.0][start.1] = 1;
            grid[finish.0][finish.1] = 2;
            blocked.iter().for_each(|&(row, col)| grid[row][col] = -1);
            grids.push((grid, brute_force::count(rows, cols, start, finish, &blocked)));
        }
    }

    let check = |(grid, count)| format!("check(&{:?}, {});\n", grid, count);
    let main = format!(
        "struct Solution;
        fn check<const N: usize>(grid: &[[i32; N]], count: i32) {{
            assert_eq!(Solution::unique_paths_iii(grid.iter().map(|row| row.to_vec()).collect()), count);
        }}
        fn main() {{ {} }}",
        grids.into_iter().map(check).collect::<String>()
    );
    success(run(&(plug_dp_module() + &readme_block("rust", "impl Solution") + &main), &[]));
}

#[test]
#[cfg(unix)]
fn the_shell_examples_run() {
    use crate::project::{fresh_command, install, path_with, real_project, GOOD};
    use crate::support::{assert_contains, success_of_build};

    // cargo would run this test again, and hyperfine would only add time.
    let folder = real_project();
    install(&folder, "tools/cargo", "echo cargo was run");
    let path = path_with(&folder, "hyperfine", "echo \"$@\"");
    install(&folder, "other/betsy", &GOOD.replace("echo 1", "echo 88418"));
    install(&folder, "other/gridfill", "echo 1580");
    let shell = |marker: &str| {
        let mut sh = fresh_command(&folder, "sh");
        sh.env("PATH", path.strip_prefix("PATH=").unwrap());
        success_of_build(sh.args(["-ec", &readme_block("sh", marker)]).output().unwrap())
    };
    let printed = shell("make run");
    assert!(printed.starts_with("88418\n1580\n"), "{}", printed);
    assert!(printed.ends_with("cargo was run\n88418\n"), "{}", printed);
    assert_contains(&printed, " passed, 0 failed\n");
    assert_contains(&shell("make bench"), "./gridfill ./other-gridfill\n");
}
