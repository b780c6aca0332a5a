//! The files and their modules, compiled by bare rustc as a judge or a template would.

use crate::source::{
    compile, fillings_module, plug_dp_module, readme_block, run, tours_module, try_compile,
};
use crate::support::{assert_contains, denies_warnings, project_file, success, text, ROOT};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// A template's own imports, with names that the pasted code uses too.
const TEMPLATE: &str = "#[allow(unused_imports)]
use std::{cell::Cell, collections::*, io::{self, *}, mem::swap};\n";

/// Pastes `code` into a template, which prints the example of its doc comment and then makes a
/// call with (5, 5) off the board. Optimised builds must refuse it too.
fn assert_pastes(code: &str, example: &str, expected: &str, bad_call: &str) {
    assert_contains(code, &format!("`{}` is {}", example, expected));
    let main = format!("fn main() {{ println!(\"{{}}\", {}); {}; }}", example, bad_call);
    for edition in EDITIONS {
        let output = run(&[TEMPLATE, code, &main].concat(), &["-O", "--edition", edition]);
        assert_eq!(text(&output.stdout).trim_end(), expected);
        assert_contains(&text(&output.stderr), "(5, 5) is off the board");
    }
}

#[test]
fn a_warning_stops_a_build_only_where_warnings_are_denied() {
    let (_, output) = try_compile("fn main() { let forgotten = 0; }", &[]);
    assert_contains(&text(&output.stderr), "forgotten");
    assert_eq!(output.status.success(), !denies_warnings());
}

#[test]
fn each_file_compiles_alone_in_every_edition() {
    let files = [("bin/betsy", "bin"), ("bin/gridfill", "bin"), ("reference/plug_dp", "lib")];
    for (file, kind) in files {
        let source = project_file(&format!("src/{}.rs", file));
        assert!(source.is_ascii(), "{} would break if saved in a legacy encoding", file);
        for edition in EDITIONS {
            compile(&source, &["-F", "unsafe_code", "--crate-type", kind, "--edition", edition]);
        }
    }
}

#[test]
fn each_program_compiles_below_a_templates_first_line() {
    for name in ["betsy", "gridfill"] {
        let source = project_file(&format!("src/bin/{}.rs", name));
        compile(
            &format!("pub const MODULUS: u64 = 998_244_353;\n{}", source),
            &["-A", "dead_code"],
        );
    }
}

#[test]
fn each_reference_method_compiles_below_a_use_line() {
    for name in ["brute_force", "padded_grid", "permutations", "plug_dp"] {
        let source = project_file(&format!("src/reference/{}.rs", name));
        compile(&format!("pub use std::io::Read;\n{}", source), &["--crate-type", "lib"]);
    }
}

#[test]
fn tours_pastes() {
    let code = tours_module();
    let bad_call = "tours::count(3, 3, (5, 5), (2, 0), &[])";
    assert_pastes(&code, "tours::count(3, 3, (0, 0), (2, 0), &[])", "2", bad_call);
}

#[test]
fn fillings_pastes() {
    let code = fillings_module();
    assert_pastes(&code, "fillings::count(1, 4, &[])", "2", "fillings::count(1, 4, &[(5, 5)])");
}

#[test]
fn plug_dp_pastes() {
    let code = project_file("src/reference/plug_dp.rs");
    let bad_call = "count(3, 3, (5, 5), (2, 0), &[])";
    assert_pastes(&code, "count(10, 10, (0, 0), (9, 0), &[])", "1013346943033", bad_call);
}

#[test]
fn the_plug_dp_block_pastes_and_either_function_may_go_unused() {
    let block = plug_dp_module();
    let code = format!("{}use self::plug_dp::cycles;\n", block);
    assert_pastes(&code, "cycles(6, 6, &[])", "1072", "cycles(3, 3, &[(5, 5)])");

    // A `pub mod` at the root counts as used, so only the other two copies can warn.
    let path = format!("{}/src/reference/plug_dp.rs", ROOT);
    let copies = format!("{block} mod private {{ {block} }} #[path = {path:?}] mod file;");
    for (call, expected) in [("count(3, 3, (0, 0), (2, 0), &[])", 2), ("cycles(4, 4, &[])", 6)] {
        let calls = format!("[plug_dp::{call}, private::plug_dp::{call}, file::{call}]");
        let main = format!("fn main() {{ assert_eq!({calls}, [{expected}; 3]); }}");
        success(run(&(copies.clone() + &main), &[]));
    }
}

#[test]
fn plug_dp_leaves_a_templates_own_names_alone() {
    let template = "const NONE: u128 = 5; fn count() -> u128 { NONE } fn cycles() -> u128 { 6 }
        fn main() { print!(\"{}\", count() * cycles() * plug_dp::cycles(4, 4, &[])); }";
    for code in [plug_dp_module(), project_file("src/reference/plug_dp.rs")] {
        assert_eq!(success(run(&(code + template), &[])), "180");
    }
}

#[test]
fn plug_dp_can_be_included_as_a_module() {
    let path = format!("{}/src/reference/plug_dp.rs", ROOT);
    let source = format!(
        "#[path = {:?}] mod plug_dp; use plug_dp::*;
        fn main() {{ print!(\"{{}}\", plug_dp::count(3, 3, (0, 0), (2, 0), &[]) * count(4, 4, (0, 0), (3, 0), &[])); }}",
        path
    );
    for edition in EDITIONS {
        assert_eq!(success(run(&source, &["--edition", edition])), "16");
    }
}

/// A template's number type, which compares, converts and does arithmetic with every integer type.
const NUMBER: &str = "
use std::{cmp::Ordering, iter::Sum, ops::*};
pub struct Number(i128);
macro_rules! operators {
    ($int:ty: $($Op:ident $op:ident $Assign:ident $assign:ident),*) => {$(
        impl $Op<$int> for Number {
            type Output = Number;
            fn $op(self, int: $int) -> Number { Number(self.0.$op(int as i128)) }
        }
        impl $Op<Number> for $int {
            type Output = Number;
            fn $op(self, number: Number) -> Number { Number((self as i128).$op(number.0)) }
        }
        impl $Assign<$int> for Number {
            fn $assign(&mut self, int: $int) { self.0.$assign(int as i128) }
        }
        impl $Assign<Number> for $int {
            fn $assign(&mut self, number: Number) { self.$assign(number.0 as $int) }
        }
    )*};
}
macro_rules! mix_with {
    ($($int:ty)*) => {$(
        impl From<$int> for Number { fn from(int: $int) -> Number { Number(int as i128) } }
        impl From<Number> for $int { fn from(number: Number) -> $int { number.0 as $int } }
        impl PartialEq<$int> for Number { fn eq(&self, int: &$int) -> bool { self.0 == *int as i128 } }
        impl PartialEq<Number> for $int { fn eq(&self, number: &Number) -> bool { number == self } }
        impl PartialOrd<$int> for Number {
            fn partial_cmp(&self, int: &$int) -> Option<Ordering> { Some(self.0.cmp(&(*int as i128))) }
        }
        impl PartialOrd<Number> for $int {
            fn partial_cmp(&self, number: &Number) -> Option<Ordering> { Some((*self as i128).cmp(&number.0)) }
        }
        impl Sum<$int> for Number {
            fn sum<I: Iterator<Item = $int>>(ints: I) -> Number { ints.sum::<$int>().into() }
        }
        impl Sum<Number> for $int {
            fn sum<I: Iterator<Item = Number>>(numbers: I) -> $int { numbers.map(<$int>::from).sum() }
        }
        operators!($int: Add add AddAssign add_assign, Sub sub SubAssign sub_assign,
            Mul mul MulAssign mul_assign, Div div DivAssign div_assign, Rem rem RemAssign rem_assign,
            BitAnd bitand BitAndAssign bitand_assign, BitOr bitor BitOrAssign bitor_assign,
            BitXor bitxor BitXorAssign bitxor_assign,
            Shl shl ShlAssign shl_assign, Shr shr ShrAssign shr_assign);
    )*};
}
mix_with!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
";

/// A module keeps a template's names out, but not its impls. So a type that is inferred from there
/// being just one impl, as in `a < b.into()`, is lost beside these (rust-lang/rust#71538).
#[test]
fn every_block_pastes_beside_a_templates_number_type() {
    let blocks = tours_module() + &fillings_module() + &plug_dp_module();
    let leetcode = readme_block("rust", "impl Solution");
    let main = "struct Solution;
        fn main() {
            println!(\"{}\", tours::count(6, 6, (0, 0), (5, 0), &[]));
            println!(\"{}\", plug_dp::count(6, 6, (0, 0), (5, 0), &[]));
            println!(\"{}\", fillings::count(3, 4, &[(0, 0), (2, 3)]));
            let grid = vec![vec![1, 0, 0, 0], vec![0, 0, 0, 0], vec![0, 0, 2, -1]];
            println!(\"{}\", Solution::unique_paths_iii(grid));
        }";
    let output = run(&[NUMBER, &blocks, &leetcode, main].concat(), &[]);
    // OEIS A000532 twice, the contest's answer, and LeetCode 980's first sample.
    assert_eq!(success(output), "1770\n1770\n1580\n2\n");
}
