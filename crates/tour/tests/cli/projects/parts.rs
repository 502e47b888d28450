//! Programs that are right on the 2x2 board, also as modules.

pub const PYTHON: &str = "for _ in range(int(input())):\n    print(0)\n";
pub const JS: &str = "const cases = parseInt(require(\"fs\").readFileSync(0, 'utf8'));
for (let n = 0; n < cases; n++) console.log('0');\n";
pub const C: &str = "#include <stdio.h>
int main(void) { int cases; scanf(\"%d\", &cases); while (cases--) puts(\"0\"); return 0; }\n";
pub const JAVA: &str = "package homework.week3;
public class KnightMoves {
    public static void main(String[] args) {
        for (int n = new java.util.Scanner(System.in).nextInt(); n > 0; n--) System.out.println(0);
    }
}";
pub const GO: &str = "package main\nimport \"fmt\"
func main() { var n int; for fmt.Scan(&n); n > 0; n-- { fmt.Println(0) } }";
pub const KOTLIN: &str = "fun main() = repeat(readln().toInt()) { println(0) }";

/// A program that calls `solve` in another file.
pub const CALLS_C: &str = "int solve(void);\nint main(void) { return solve(); }";
pub const CALLS_PYTHON: &str = "import bfs\nbfs.go()";

pub fn module_c() -> String {
    C.replace("int main", "int solve")
}

pub fn module_python() -> String {
    format!("def go():\n    {}\n", PYTHON.replace('\n', "\n    "))
}

/// A module that is also a program.
pub fn guarded_python() -> String {
    module_python() + "if __name__ == '__main__':\n    go()\n"
}

pub fn module_js() -> String {
    format!("exports.go = () => {{\n{JS}}};")
}

pub fn off_by_one(python: &str) -> String {
    python.replace("print(0)", "print(1)")
}
