//! A three-way merge of YAML by lines, which keeps a person's comments and spelling.
//!
//! Lines are matched by what they mean, so quotes, spaces and a comment at the end do not count. The
//! result may be wrong where the person's layout differs much, and the caller must read it back.

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// Whether a line is blank or a comment.
pub fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// `typed` and `base` hold the same data. Makes in `typed` the changes from `base` to `wanted`.
pub fn merge_lines(base: &str, typed: &str, wanted: &str) -> String {
    if base == wanted {
        return typed.to_owned();
    }
    let [base, typed, wanted] = [base, typed, wanted].map(|text| text.lines().collect::<Vec<_>>());
    let meanings = |lines: &[&str]| lines.iter().map(|line| meaning(line)).collect::<Vec<_>>();
    let in_typed = matches(&meanings(&base), &meanings(&typed));
    let in_wanted = matches(&meanings(&base), &meanings(&wanted));
    // A line that all three have is an anchor. Between two anchors, either nothing changed or `wanted` wins.
    let anchors = (0..base.len()).filter_map(|at| Some([at, in_typed[at]?, in_wanted[at]?]));
    let mut merged = Vec::new();
    let mut from = [0; 3];
    for to in anchors.chain([[base.len(), typed.len(), wanted.len()]]) {
        let own = &typed[from[1]..to[1]];
        let new = &wanted[from[2]..to[2]];
        if base[from[0]..to[0]] == *new {
            merged.extend(own.iter().map(|&line| line.to_owned()));
        } else {
            merged.extend(replaced(own, new));
        }
        merged.extend(typed.get(to[1]).map(|&line| line.to_owned()));
        from = to.map(|at| at + 1);
    }
    merged.join("\n") + "\n"
}

/// For each item of `old`, its place in `new`, if it is kept.
fn matches(old: &[String], new: &[String]) -> Vec<Option<usize>> {
    let mut places = vec![None; old.len()];
    for op in capture_diff_slices(Algorithm::Myers, old, new) {
        if let DiffOp::Equal { old_index, new_index, len } = op {
            for step in 0..len {
                places[old_index + step] = Some(new_index + step);
            }
        }
    }
    places
}

/// The `new` lines in place of the `old`, each with the indentation and the comment of its counterpart.
fn replaced(old: &[&str], new: &[&str]) -> Vec<String> {
    let mut new = new.iter();
    let mut lines = Vec::new();
    for &line in old {
        if is_remark(line) {
            lines.push(line.to_owned());
            continue;
        }
        let indent = &line[..line.len() - line.trim_start().len()];
        match (new.next(), comment_of(line)) {
            (Some(successor), comment) if is_alike(line, successor) => {
                lines.push(format!("{indent}{}{comment}", successor.trim_start()));
            }
            (Some(successor), comment) => lines.push(format!("{successor}{comment}")),
            (None, "") => {}
            (None, comment) => lines.push(format!("{indent}{}", comment.trim_start())),
        }
    }
    lines.extend(new.map(|&line| line.to_owned()));
    lines
}

/// Whether two lines have the same key, or are both items of a list.
fn is_alike(a: &str, b: &str) -> bool {
    a.split_whitespace().next() == b.split_whitespace().next()
}

/// A line's data in one spelling, or the line itself if it is not YAML on its own.
fn meaning(line: &str) -> String {
    match super::guard::check(line).ok().and_then(|()| serde_yaml::from_str::<serde_yaml::Value>(line).ok()) {
        Some(value) => format!("{value:?}"),
        None => line.to_owned(),
    }
}

/// The comment that ends a line, with the spaces before it.
fn comment_of(line: &str) -> &str {
    let whole = meaning(line);
    let mut starts = line.match_indices(" #").map(|(at, _)| line[..at].trim_end().len());
    starts.find(|&start| meaning(&line[..start]) == whole).map_or("", |start| &line[start..])
}

#[cfg(test)]
mod tests {
    use super::merge_lines;

    const BASE: &str = "format: 1\nlist:\n  - {a: \"x # y\"}\n  - {a: \"z\"}\n";

    #[test]
    fn only_the_changed_line_changes_and_its_comment_stays() {
        let typed = "# top\nformat: 1  # one\nlist:\n- {a: 'x # y'} # mine\n\n# next\n- {a: z}\n";
        let wanted = BASE.replace("x # y", "new").replace("1", "2");
        assert_eq!(merge_lines(BASE, typed, &wanted), typed.replace("'x # y'", "\"new\"").replace("1 ", "2 "));
    }

    #[test]
    fn lines_come_and_go_but_comments_do_not() {
        let typed = BASE.replace("\"z\"}", "\"z\"} # last");
        let wanted = "format: 1\ntitle: \"T\"\nlist:\n  - {a: \"x # y\"}\n";
        assert_eq!(merge_lines(BASE, &typed, wanted), format!("{wanted}  # last\n"));
    }
}
