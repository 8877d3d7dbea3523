//! A whole strategy as lines of text: as a list of blocks, or as a tree of questions.

use super::{Block, Body, Condition, Strategy};
use crate::catalogue::Catalogue;
use crate::{Lang, Text, text};

impl Strategy {
    /// A line for each block, indented as the blocks are nested.
    pub fn as_list(&self, lang: Lang) -> Vec<String> {
        list(self.blocks(), self.game().catalogue(), lang)
    }

    /// The enabled blocks as yes/no questions, drawn with box characters.
    pub fn as_tree(&self, lang: Lang) -> Vec<String> {
        tree(self.blocks(), self.game().catalogue(), lang)
    }
}

fn list(blocks: &[Block], catalogue: &Catalogue, lang: Lang) -> Vec<String> {
    let indented =
        |blocks| list(blocks, catalogue, lang).into_iter().map(|line| format!("    {line}"));
    let mut lines = Vec::new();
    for block in blocks {
        let mut line = block.in_words(catalogue).get(lang).to_owned();
        if !block.is_enabled() {
            line += text!("（無効）", " (disabled)").get(lang);
        }
        if let Some(comment) = &block.comment {
            line += &format!("  # {}", comment.replace('\n', " "));
        }
        lines.push(line);
        if let Body::If(branch) = &block.body {
            lines.extend(indented(&branch.then));
            if let Some(otherwise) = &branch.otherwise {
                lines.push(text!("でなければ", "else").get(lang).to_owned());
                lines.extend(indented(otherwise));
            }
        }
    }
    lines
}

fn tree(blocks: &[Block], catalogue: &Catalogue, lang: Lang) -> Vec<String> {
    let arm = |answer: Text, blocks: &[Block], [fork, stem]: [&str; 2]| {
        let mut lines = tree(blocks, catalogue, lang);
        if lines.is_empty() {
            lines.push(text!("（下へ進む）", "(go on below)").get(lang).to_owned());
        }
        let lines = lines.into_iter().map(|line| format!("{stem}  {line}"));
        [format!("{fork} {}", answer.get(lang))].into_iter().chain(lines).collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    let mut blocks = blocks.iter().filter(|block| block.is_enabled()).peekable();
    while let Some(block) = blocks.next() {
        let Body::If(branch) = &block.body else {
            lines.push(block.in_words(catalogue).get(lang).to_owned());
            continue;
        };
        let mut no = branch.otherwise();
        if let Some(Body::If(next)) = blocks.peek().map(|next| &next.body)
            && no.is_empty()
            && next.otherwise().is_empty()
            && are_opposites(&branch.condition, &next.condition)
        {
            no = &next.then;
            blocks.next();
        }
        lines.push(format!("{}?", branch.condition.in_words(catalogue).get(lang)));
        lines.extend(arm(text!("はい", "yes"), &branch.then, ["├─", "│  "]));
        lines.extend(arm(text!("いいえ", "no"), no, ["└─", "   "]));
    }
    lines
}

fn are_opposites(first: &Condition, second: &Condition) -> bool {
    matches!(first, Condition::Compare(left, comparison, right)
        if *second == Condition::Compare(left.clone(), comparison.opposite(), right.clone()))
}
