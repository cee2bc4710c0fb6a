//! A three-way merge of YAML by lines, which keeps a person's comments and spelling.
//!
//! Lines are matched by what they mean, so quotes, spaces and a comment at the end do not count. The
//! result may be wrong where the person's layout differs much, and the caller must read it back.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::guard;

/// Whether a line is blank or a comment.
pub fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// A place in each of the three texts, as the index of a line.
#[derive(Clone, Copy, Default)]
struct Places {
    base: usize,
    typed: usize,
    wanted: usize,
}

/// `typed` and `base` hold the same data. Makes in `typed` the changes from `base` to `wanted`.
pub fn merge_lines(base: &str, typed: &str, wanted: &str) -> String {
    if base == wanted {
        return typed.to_owned();
    }
    let [base, typed, wanted] = [base, typed, wanted].map(|text| text.lines().collect::<Vec<_>>());
    let in_typed = places_in(&base, &typed);
    let in_wanted = places_in(&base, &wanted);
    // A line that all three have is an anchor. Between two anchors, either nothing changed or `wanted` wins.
    let anchor = |at: usize| Some(Places { base: at, typed: in_typed[at]?, wanted: in_wanted[at]? });
    let ends = Places { base: base.len(), typed: typed.len(), wanted: wanted.len() };
    let mut merged = Vec::new();
    let mut from = Places::default();
    for to in (0..base.len()).filter_map(anchor).chain([ends]) {
        let own = &typed[from.typed..to.typed];
        let new = &wanted[from.wanted..to.wanted];
        if base[from.base..to.base] == *new {
            merged.extend(own.iter().map(|&line| line.to_owned()));
        } else {
            merged.extend(replaced(own, new));
        }
        merged.extend(typed.get(to.typed).map(|&line| line.to_owned()));
        from = Places { base: to.base + 1, typed: to.typed + 1, wanted: to.wanted + 1 };
    }
    merged.join("\n") + "\n"
}

/// `typed`, with each line that `base` has too indented as it is there. The two hold the same data.
pub fn with_indents_of(base: &str, typed: &str) -> String {
    let [base, typed] = [base, typed].map(|text| text.lines().collect::<Vec<_>>());
    let indented = |(line, place): (&&str, Option<usize>)| match place {
        Some(place) => format!("{}{}\n", indent_of(base[place]), line.trim_start()),
        None => format!("{line}\n"),
    };
    typed.iter().zip(places_in(&typed, &base)).map(indented).collect()
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// For each line of `old`, the place in `new` of the line that means the same, if it is kept.
fn places_in(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let meanings = |lines: &[&str]| lines.iter().map(|line| meaning(line)).collect::<Vec<_>>();
    let mut places = vec![None; old.len()];
    for op in capture_diff_slices(Algorithm::Myers, &meanings(old), &meanings(new)) {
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
        let indent = indent_of(line);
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
    if guard::check(line).is_ok()
        && let Ok(value) = serde_yaml::from_str::<serde_yaml::Value>(line)
    {
        return format!("{value:?}");
    }
    line.to_owned()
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
