//! The textbook solutions, as programs and as modules.

use crate::solution;

/// A program that calls `solve` in another file.
pub const CALLS_C: &str = "int solve(void);\nint main(void) { return solve(); }";
pub const CALLS_PYTHON: &str = "import bfs\nbfs.go()";

pub fn module_c() -> String {
    solution("c").replace("int main(void)", "int solve(void)").replace("\n}", "\nreturn 0; }")
}

pub fn module_python() -> String {
    format!("def go():\n    {}\n", solution("py").replace('\n', "\n    "))
}

/// A module that is also a program.
pub fn guarded_python() -> String {
    module_python() + "if __name__ == '__main__':\n    go()\n"
}

pub fn module_js() -> String {
    format!("exports.go = () => {{\n{}}};", solution("js"))
}

pub fn off_by_one(python: &str) -> String {
    python.replace("print(moves", "print(1 + moves")
}
