//! How a judge builds and runs each language. The settings are Baekjoon's.

use crate::platform::Usage;
use crate::run::MB;
use itertools::Itertools;
use std::path::Path;
use std::time::Duration;

/// In its commands, `TOOL` is the compiler, `SOURCE` the file, and `FOLDER` where both run.
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the compiler is given.
    pub extensions: &'static [&'static str],
    /// The names that its compiler may have, in the order to try them.
    pub tools: &'static [&'static str],
    pub build: &'static str,
    /// `CLASS` is the class that has `main`.
    pub run: &'static str,
    /// The statement's limit is multiplied by the first, and the second is added.
    seconds: (u32, u64),
    megabytes: (u64, u64),
}

/// On Windows, the size of the stack is a part of the program.
macro_rules! with_stack {
    ($command:literal, $on_windows:literal) => {
        if cfg!(windows) { concat!($command, " ", $on_windows) } else { $command }
    };
}

const NATIVE: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang"],
    build: with_stack!(
        "TOOL SOURCE -o Main.exe -O2 -w -std=gnu99 -DONLINE_JUDGE -DBOJ -lm",
        "-Wl,--stack,536870912"
    ),
    run: "FOLDER/Main.exe",
    seconds: (1, 0),
    megabytes: (1, 0),
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    build: "TOOL -J-Duser.language=en -encoding UTF-8 -nowarn -d . SOURCE",
    // The first size of the heap would otherwise depend on the machine.
    run: "java -Xms16m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -cp FOLDER CLASS",
    seconds: (2, 1),
    megabytes: (2, 16),
};

const LANGUAGES: [Language; 8] = [
    NATIVE,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++"],
        build: with_stack!(
            "TOOL SOURCE -o Main.exe -O2 -w -std=gnu++17 -DONLINE_JUDGE -DBOJ",
            "-Wl,--stack,536870912"
        ),
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        build: if cfg!(target_env = "msvc") {
            "TOOL SOURCE -o Main.exe -O -Awarnings --edition 2021 -Clink-arg=/STACK:536870912"
        } else {
            with_stack!(
                "TOOL SOURCE -o Main.exe -O -Awarnings --edition 2021",
                "-Clink-arg=-Wl,--stack,536870912"
            )
        },
        megabytes: (1, 16),
        ..NATIVE
    },
    JAVA,
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` is often only a link to a shop.
        tools: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
        build: "TOOL -m py_compile SOURCE",
        run: "TOOL FOLDER/SOURCE",
        seconds: (3, 2),
        megabytes: (2, 32),
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node", "nodejs"],
        build: "TOOL --check SOURCE",
        run: "TOOL --stack-size=65536 FOLDER/SOURCE",
        seconds: (3, 2),
        megabytes: (2, 0),
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        build: "TOOL build -o Main.exe SOURCE",
        seconds: (1, 2),
        megabytes: (1, 512),
        ..NATIVE
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc", "kotlinc.bat"],
        build: "TOOL SOURCE -nowarn -include-runtime -d Main.jar",
        run: "java -Xms16m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -jar FOLDER/Main.jar",
        ..JAVA
    },
];

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The extensions, for a message.
    pub fn known() -> String {
        LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).join(" ")
    }

    /// A statement's `limit`, with this language's allowance.
    pub fn allow(&self, limit: Usage) -> Usage {
        Usage {
            time: limit.time * self.seconds.0 + Duration::from_secs(self.seconds.1),
            memory: limit.memory * self.megabytes.0 + self.megabytes.1 * MB,
        }
    }
}
