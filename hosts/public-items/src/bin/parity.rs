//! Checks that C, JavaScript and Godot have whatever Rust has, but for the exceptions in `api/parity.txt`.
//!
//! Run it from the project's root. It goes by names: a type's member has to be among the words of its counterpart.
//! Their types agree because they are generated.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;

use heck::ToSnakeCase;
use regex::Regex;

/// For each type of a language, in snake case, all the words that are declared in it.
type Words = BTreeMap<String, BTreeSet<String>>;

/// A line of `api/parity.txt`.
struct Exception {
    text: String,
    items: Regex,
    /// Where to look in place of the item's own type. With none, the item is left out.
    counterparts: Vec<String>,
    is_used: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (items, list) =
        (rust_items(&fs::read_to_string("api/chicane.txt")?)?, fs::read_to_string("api/parity.txt")?);
    let typescript = sources(&["hosts/web/src", "hosts/web/src/generated"], "ts")?;
    let typescript: String = typescript.into_values().flatten().collect();
    let header = fs::read_to_string("hosts/c/include/chicane.h")?;

    let mut faults = Vec::new();
    let hosts = [("c", c_words(&header)?), ("js", typescript_words(&typescript)?), ("godot", godot_words()?)];
    for (language, words) in hosts {
        let mut exceptions = exceptions(&list, language)?;
        for (owner, member) in items.iter().filter(|(owner, member)| !has(&words, owner, member)) {
            let item = format!("{owner}::{member}");
            let excuses = |exception: &&mut Exception| {
                let Exception { items, counterparts, .. } = exception;
                items.is_match(&item)
                    && (counterparts.is_empty()
                        || counterparts.iter().any(|other| has(&words, other, member)))
            };
            match exceptions.iter_mut().find(excuses) {
                Some(exception) => exception.is_used = true,
                None => faults.push(format!("{language} lacks {item}")),
            }
        }
        let unused = exceptions.iter().filter(|exception| !exception.is_used);
        faults.extend(unused.map(|exception| format!("{language} no longer needs: {}", exception.text)));
    }
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    if faults.is_empty() { Ok(()) } else { Err("add these to the language, or to api/parity.txt".into()) }
}

/// The texts of the files with this ending, by their names without it.
fn sources(folders: &[&str], ending: &str) -> std::io::Result<BTreeMap<String, Vec<String>>> {
    let mut texts = BTreeMap::<_, Vec<_>>::new();
    for folder in folders {
        for file in fs::read_dir(folder)? {
            let file = file?;
            if let Some(name) = file.file_name().to_string_lossy().strip_suffix(&format!(".{ending}")) {
                texts.entry(name.into()).or_default().push(fs::read_to_string(file.path())? + "\n");
            }
        }
    }
    Ok(texts)
}

/// Each function, field, variant and constant, after its type. One that has no type is of `chicane`.
fn rust_items(list: &str) -> Result<BTreeSet<(String, String)>, regex::Error> {
    let item =
        Regex::new(r"^pub (?:const fn |fn |const )?chicane::(?:(\w+)(?:<[^:]*>)?::)?(\w+)(?:::(\w+))?")?;
    let (mut is_of_trait, mut items) = (false, BTreeSet::new());
    for line in list.lines() {
        if !line.starts_with("pub") || line.contains(" struct ") || line.contains(" enum ") {
            is_of_trait = line.contains(" for ");
        } else if let Some(found) = item.captures(line).filter(|_| !is_of_trait || is_free(line)) {
            let owner = found.get(1).map_or("chicane", |owner| owner.as_str());
            // A variant's fields count as its type's.
            items.insert((owner.into(), found.get(3).map_or(&found[2], |field| field.as_str()).into()));
        }
    }
    Ok(items)
}

/// Free functions and constants come last in the list, after whatever `impl` that was.
fn is_free(line: &str) -> bool {
    line.split([':', '(', '<'])
        .nth(2)
        .is_some_and(|name| !name.starts_with(char::is_uppercase) || !name.contains(char::is_lowercase))
}

fn has(words: &Words, owner: &str, member: &str) -> bool {
    let member = member.to_snake_case();
    words.get(&owner.to_snake_case()).is_some_and(|words| words.contains(&member))
}

/// `chicane_race_step` and `CHICANE_MODE_RACING` give a word to each type that their names could begin with.
fn c_words(header: &str) -> Result<Words, regex::Error> {
    let (header, mut words) = (Regex::new("//.*")?.replace_all(header, ""), Words::new());
    for name in Regex::new(r"(?i)\bchicane_(\w+)")?.captures_iter(&header) {
        let name = name[1].to_lowercase();
        words.entry("chicane".into()).or_default().insert(name.clone());
        for (at, _) in name.match_indices('_') {
            words.entry(name[..at].into()).or_default().insert(name[at + 1..].into());
        }
    }
    let field = Regex::new(r"(\w+)(?:\[\w+\])?;")?;
    for found in Regex::new(r"typedef struct Chicane(\w+?)(?:Info)? \{([^}]*)")?.captures_iter(&header) {
        let fields = field.captures_iter(&found[2]).map(|field| field[1].to_string());
        words.entry(found[1].to_snake_case()).or_default().extend(fields);
    }
    Ok(words)
}

/// The members, and the strings, of what is exported.
fn typescript_words(source: &str) -> Result<Words, regex::Error> {
    let (source, mut words) = (Regex::new(r"(?s)/\*\*.*?\*/")?.replace_all(source, ""), Words::new());
    let member = Regex::new(r#"(?m)(?:^ {2,4}(?:static |readonly )?|[{;] )(\w+)\??[(:]|^  (\w+) =|"(\w+)""#)?;
    let export = r"(?ms)^export (?:abstract |async )?(?:class|interface|type|const|function) (\w+)(.*?)(?:\n\n[^ ]|\z)";
    let (export, mut from) = (Regex::new(export)?, 0);
    while let Some(found) = export.captures_at(&source, from) {
        let members =
            member.captures_iter(&found[2]).filter_map(|member| member.iter().skip(1).flatten().next());
        let members = members.map(|member| member.as_str().to_snake_case().replace("constructor", "new"));
        words.entry(found[1].trim_end_matches("Calls").to_snake_case()).or_default().extend(members);
        words.entry("chicane".into()).or_default().insert(found[1].to_snake_case());
        from = found.get(2).map_or(source.len(), |body| body.end());
    }
    Ok(words)
}

/// What each script of the addon declares, under its file's name; and the keys and names that the native half gives them.
fn godot_words() -> Result<Words, Box<dyn Error>> {
    let folders = ["hosts/godot/addon", "hosts/godot/addon/generated", "hosts/godot/addon/parts"];
    let (mut words, declared) =
        (Words::new(), Regex::new(r"(?m)^(?:@export.* |static )?(?:var|func|signal) ([a-z]\w*)")?);
    for (script, texts) in sources(&folders, "gd")? {
        let names =
            texts.iter().flat_map(|text| declared.captures_iter(text)).map(|found| found[1].to_string());
        words.entry(script.trim_end_matches("_2d").trim_end_matches("_3d").into()).or_default().extend(names);
    }
    let (native, key) =
        (fs::read_to_string("hosts/godot/src/generated.rs")?, Regex::new(r#""(\w+)"(?:\.|,|\) =>)"#)?);
    for found in
        Regex::new(r"(?s)impl (?:To|From)Plain for chicane::(\w+) \{(.*?)\n\}")?.captures_iter(&native)
    {
        // A rule counts only if it is a property.
        if &found[1] != "Rules" {
            words
                .entry(found[1].to_snake_case())
                .or_default()
                .extend(key.captures_iter(&found[2]).map(|key| key[1].to_string()));
        }
    }
    Ok(words)
}

/// A line is `LANGUAGES | ITEMS | COUNTERPARTS | REASON`, where the items are a regular expression.
fn exceptions(list: &str, language: &str) -> Result<Vec<Exception>, Box<dyn Error>> {
    let mut exceptions = Vec::new();
    for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let cells: Vec<_> = line.split(" | ").map(str::trim).collect();
        let [languages, items, counterparts, _reason] = cells[..] else {
            return Err(format!("not four cells: {line}").into());
        };
        if languages.split(' ').any(|other| other == language) {
            let counterparts = counterparts.split(' ').filter(|&name| name != "-").map(Into::into).collect();
            let items = Regex::new(&format!("^(?:{items})$"))?;
            exceptions.push(Exception { text: line.into(), items, counterparts, is_used: false });
        }
    }
    Ok(exceptions)
}
