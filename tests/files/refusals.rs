//! Bad input gets its cause, and its line if it has one.

use mazewright::format::{self, MAX_FILE_BYTES, Options, ReadOptions};
use mazewright::{Error, Source};

use crate::core::recipe;
use crate::support::{assert_too_large, assert_unreadable, options, source, text};

#[test]
fn broken_text_names_its_line() {
    for (picture, expected) in [
        ("", "the file is empty"),
        ("# py_maze save 1\n", "no maze in it"),
        ("Dear all,\nsee you on Monday\n", "no maze was found"),
        ("###\n###\n###\n", "all wall"),
        ("# ###\n# ? #\n### #\n", "line 2: unexpected character \"?\" in column 3"),
        ("# #?#\n#   #\n### #\n", "line 1: unexpected character \"?\" in column 4"),
        ("# ###\n# \u{1b} #\n### #\n", "\"\\u{1b}\""),
        ("# ###\n#    #\n### #\n", "line 2: this row is 6 characters wide, and most are 5"),
        ("#.###\n#..#\n###.#\n", "line 2: this row is 4"),
        ("# #####\n#    #\n##### #\n", "line 2: this row is 6"),
        ("#######\n#S S G#\n#######\n", "line 2: a second start"),
        ("#######\n#S E G#\n#######\n", "line 2: it is not clear what E marks"),
        ("# ###\n#   #\n### #\n\n# ###\n#   #\n### #\n", "line 5: a second maze"),
        ("# py_maze save 1\n* ***\n* . *\n*** *\n", "line 3: unexpected character \".\""),
        ("# py_maze save 1\n* ***\n*   *\n*** *\n*   *\n", "line 5: the maze ends here"),
        ("start\n* *****\n*     *\n* * * *\n", "line 4: the maze ends here"),
        (
            "# py_maze save 1\n# mazewright: 1\n* ***\n*   *\n*   *\n*   *\n*** *\n",
            "line 5: column 3 does not fit",
        ),
        (
            "# py_maze save 1\n# mazewright: 1\n# start: top\n* *\n* *\n* *\n",
            "line 3: \"top\" is not a column",
        ),
        ("# py_maze save 1\n# start: 1,0\n# goal: 9,9\n* *\n* *\n* *\n", "9,9, which is not an open tile"),
        ("+--+--+\n|   | |\n+--+--+\n", "line 2: unexpected character \"|\" in column 5"),
        ("+---+---+\n|       |\n+- -+---+\n", "line 3: the wall in column 3 is part open"),
        ("+--+--+\n|     |\n+  +--+\n|     |\n", "line 4: the maze ends here without a bottom wall"),
        ("+--+--+\n|     |\n+  +--+\n+--+--+\n", "line 4: a line is missing"),
        ("1,n/a,1,1\n0,0,0,0\n1,1,1,1\n", "line 1: field 2, \"n/a\", is not one tile"),
        ("1,1,1,1\n0,,0,0\n1,1,1,1\n", "line 2: field 2 is empty"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "line 6: this row has 2 tiles"),
        ("type octile\nheight 3\nwidth 3\nmap\n...\n", "line 5: the map ends after 1 row"),
        ("type octile\nheight x\nwidth 3\nmap\n...\n", "line 2: \"x\" is not a height"),
        ("%PDF-1.7", "this is a PDF"),
        ("<svg/>", "this is an SVG"),
        ("\u{7f}ELF\0\0", "a binary file"),
    ] {
        assert_unreadable(picture, expected);
    }
}

#[test]
fn broken_json_names_its_cause() {
    let ours = |rest: &str| format!(r#"{{"mazewright":1,"grid":"square","width":2,"height":2,{rest}}}"#);
    for (document, expected) in [
        (
            "\n{\"mazewright\":1,\n\"grid\":".to_owned(),
            "line 3, column 7: the JSON cannot be read: it is cut short",
        ),
        (r#"{"name":"x"}"#.to_owned(), "not a maze"),
        (ours(r#""passages":[[0,3]]"#), "[0,3] does not join two neighbouring cells"),
        (ours(r#""passages":[[0,1]],"masked":[1]"#), "[0,1] does not join"),
        (ours(r#""passages":[],"masked":[4]"#), "has cell 4"),
        (ours(r#""passages":[],"masked":[0,1,2,3]"#), "leaves no cell"),
        (ours(r#""passages":[],"start":0,"goal":4"#), "there is no cell 4"),
        (ours(r#""passages":[],"start":0"#), "without the other"),
        (ours(r#""passages":[],"start":0,"goal":3,"doors":{"start":[1,0.5]}"#), "not in its outer wall"),
        (ours(r#""passages":[],"collectibles":[[0,1]]"#), "not in a cell or a passage"),
        (ours(r#""passages":[],"seed":[1]"#), "\"seed\" is not"),
        (ours(r#""passages":[]"#) + "\n]", "line 2: something follows"),
        (r#"{"py_maze":1,"grid":[[true,true],[true]]}"#.to_owned(), "row 2 of \"grid\" has 1 tile"),
        (
            r#"{"py_maze":1,"grid":[[true]],"collectibles":[[0,0]]}"#.to_owned(),
            "[0, 0] is not on an open tile",
        ),
    ] {
        assert_unreadable(document, expected);
    }
}

#[test]
fn a_file_from_a_later_version_says_so() {
    let later = "version 4, from a later Mazewright";
    for (file, expected) in [
        (r#"{"mazewright":4,"grid":{"kind":"cube"}}"#, later),
        (&text(&source(""), "").replace("mazewright: 1", "mazewright: 4"), later),
        ("# py_maze save 2\n???\n", "version 2, from a later py_maze"),
        (r#"{"py_maze":2}"#, "version 2, from a later py_maze"),
    ] {
        let outcome = format::read(file.as_bytes(), &ReadOptions::default());
        assert!(
            matches!(&outcome, Err(mazewright::Error::NewerVersion(why)) if why.contains(expected)),
            "{outcome:?}"
        );
    }
}

#[test]
fn what_is_too_large_to_read_is_refused_with_the_limit() {
    assert_too_large(vec![0; MAX_FILE_BYTES + 1], "limit of 512 MiB");
    let json = |side: u32| {
        format!(r#"{{"mazewright":1,"grid":"hex","width":{side},"height":{side},"passages":[]}}"#)
    };
    assert_too_large(json(4_000_000_000), "limit of 100,000,000 cells");
    assert_unreadable(json(10_000), "declares 10000 × 10000 but has only 0 passages");
    assert_too_large("type octile\nheight 99999\nwidth 99999\nmap\n.\n", "limit of 100,000,000 cells");
    assert_unreadable(
        format!("{0}\n{1}{0}\n", "#".repeat(9000), "# #\n".repeat(9000)),
        "line 1: this row is 9000",
    );

    let maze = source("w=4&h=4");
    for settings in ["", "format=json", "format=json&compat=py_maze"] {
        let read = |limit| {
            format::read(text(&maze, settings).as_bytes(), &ReadOptions { limit, ..ReadOptions::default() })
        };
        assert!(read(16).is_ok());
        assert!(read(15).unwrap_err().to_string().contains("limit of 15 cells"));
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_the_reason() {
    let refusal = |source: &Source, settings| {
        format::export(source, &options(settings), |_| ()).unwrap_err().to_string()
    };
    let (hex, large) = (source("grid=hex"), source("w=300&h=300&algo=binary-tree"));
    for settings in ["format=text", "format=tiled", "format=json&compat=py_maze"] {
        assert!(
            refusal(&hex, settings)
                .ends_with("square grids only; this maze can be json, svg, png, pdf or gif")
        );
    }
    assert_eq!(
        refusal(&large, "format=gif"),
        "the limit for a GIF is 65,536 cells, and this maze has 90,000"
    );
    assert!(refusal(&large, "format=png&size=500").contains("needs a size of at least 632 pixels"));
    assert!(refusal(&hex, "format=gif&size=3000").contains("at most 2,048 pixels"));
    let book = format::book(&recipe("w=100&h=100"), &options("count=201"), |_| ());
    assert!(book.unwrap_err().to_string().contains("limit for a book is 2,000,000 cells"));
}

#[test]
fn a_bad_option_says_what_is_accepted_and_changes_nothing() {
    let long = "x".repeat(101);
    for (key, value, expected) in [
        ("format", "bmp", "text, json, svg"),
        ("wall", "0", "from 1 to 60"),
        ("size", "99999999999", "from 16 to 8,192"),
        ("ink", "\"/><script>", "a colour"),
        ("page", "a3", "a4, letter or a trim size"),
        ("per-page", "7", "from 1 to 6"),
        ("grow", "maybe", "true or false"),
        ("title", &long, "at most 100 characters"),
        ("colour", "red", "one of the options"),
    ] {
        let mut options = Options::default();
        assert!(
            matches!(options.set(key, value), Err(Error::Setting(message)) if message.contains(expected)),
            "{key}"
        );
        assert_eq!(options, Options::default());
    }
}

#[test]
fn an_option_that_was_set_past_its_limit_is_refused_by_name() {
    let recipe = mazewright::Recipe::new(1.into());
    let mut options = mazewright::format::Options::default();
    options.per_page = 0;
    let source = mazewright::Source::build(&recipe).unwrap();
    for refused in [
        mazewright::format::export(&source, &options, drop),
        mazewright::format::book(&recipe, &options, drop),
    ] {
        assert_eq!(refused.unwrap_err().to_string(), "per-page: \"0\" is not a whole number from 1 to 6");
    }
}
