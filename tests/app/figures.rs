//! The figures in the docs are those of the baseline. `TRYCMD=overwrite` writes them afresh.

use std::fs;

use crate::common::checkout;

/// The README's rows, by their workload and last generation.
const HEADLINES: [(&str, &str); 7] = [
    ("Gosper gun, 80x48", "fast\tgun-80x48\t0\t120"),
    (
        "Soup, 80x48, first 16 generations",
        "fast\tsoup-80x48\t0\t16",
    ),
    ("Acorn, 160x192", "hires\tacorn-160x192\t0\t500"),
    ("Soup, 160x192", "hires\tsoup-160x192\t0\t16"),
    ("Gosper gun, open plane", "plane\tgun-160x192\t0\t120"),
    (
        "R-pentomino, open plane",
        "plane\tr-pentomino-160x192\t0\t300",
    ),
    (
        "Rabbits, open plane, all 17,331 generations",
        "plane\trabbits\t0\t17331",
    ),
];

fn grouped(number: f64) -> String {
    let digits = format!("{:.0}", number.round());
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(",")
}

#[test]
fn the_tables_of_speed_are_the_baseline() {
    let read = |path| fs::read_to_string(checkout(path)).unwrap();
    let baseline = read("tests/baseline.tsv");
    let (mut table, mut readme) = (String::new(), read("README.md"));
    for line in read("workloads/budgets.tsv")
        .replace(".rle", "")
        .lines()
        .skip(1)
    {
        let cells: Vec<&str> = line.split('\t').collect();
        let number = |column: usize| cells[column].parse::<f64>().ok();
        let workload = cells[..4].join("\t");
        let mean = |build: &str| {
            let start = format!("{workload}\t{build}\t");
            let total = baseline.lines().find_map(|row| row.strip_prefix(&start))?;
            Some(total.parse::<f64>().ok()? / (number(3)? - number(2)?))
        };
        let bold =
            |build| mean(build).map_or(String::new(), |mean| format!("**{}**", grouped(mean)));
        let plain = |column| number(column).map_or(String::new(), grouped);
        let peer = |column, build| match number(column).zip(mean(build)) {
            Some((theirs, ours)) => format!("{} ({:.1}x)", grouped(theirs), theirs / ours),
            None => String::new(),
        };
        let row = [
            bold("bare"),
            plain(4),
            peer(7, "bare"),
            bold("full"),
            plain(5),
            peer(6, "full"),
        ];
        table += &format!(
            "| `{}` | {} | {}-{} | {} |\n",
            cells[0],
            cells[1],
            cells[2],
            cells[3],
            row.join(" | ")
        );
        if let Some((title, _)) = HEADLINES.iter().find(|headline| headline.1 == workload) {
            let old = readme
                .lines()
                .find(|line| line.starts_with(&format!("| {title} |")))
                .unwrap();
            let row = [bold("full"), plain(6), bold("bare"), plain(7)].join(" | ");
            readme = readme.replace(old, &format!("| {title} | {row} |"));
        }
    }
    let page = read("docs/performance.md");
    let first = page.find("|\n| `").unwrap() + 2;
    let end = first + page[first..].find("\n\n").unwrap() + 1;
    let page = [&page[..first], &table, &page[end..]].concat();
    for (path, text) in [("docs/performance.md", page), ("README.md", readme)] {
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            fs::write(checkout(path), &text).unwrap();
        }
        assert!(
            read(path) == text,
            "{path} is stale: run with TRYCMD=overwrite"
        );
    }
}
