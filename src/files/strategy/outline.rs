//! A whole strategy as lines of text: as a list of blocks, or as a tree of questions.

use super::Strategy;
use crate::base::{Lang, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Node, Tree};
use crate::text;

impl Strategy {
    /// It as yes/no branches.
    pub fn tree(&self) -> Tree {
        Tree::of(&self.essence(), self.game().catalogue())
    }

    /// A line for each block, indented as the blocks are nested.
    pub fn as_list(&self, lang: Lang) -> Vec<String> {
        list(self.blocks(), self.game().catalogue(), lang)
    }

    /// Its [`Tree`], drawn with box characters.
    pub fn as_tree(&self, lang: Lang) -> Vec<String> {
        let Tree { first, branches, fallback } = self.tree();
        let mut lines = [drawn(&first, lang), drawn(&branches, lang)].concat();
        if !fallback.is_empty() {
            let title = text!("何もできないとき:", "When nothing else is doable:");
            lines.extend(under(title.get(lang), "  ", drawn(&fallback, lang)));
        }
        lines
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
        for (key, inside) in block.lists() {
            if key == "else" {
                lines.push(text!("でなければ", "else").get(lang).to_owned());
            }
            lines.extend(indented(inside));
        }
    }
    lines
}

fn drawn(nodes: &[Node], lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for node in nodes {
        match node {
            Node::Action { words, .. } => lines.push(words.get(lang).to_owned()),
            Node::Combination { name, adjusted, nodes } => {
                let title = if *adjusted {
                    text!("［{name}（数を変更）］", "[{name} (other numbers)]", name)
                } else {
                    text!("［{name}］", "[{name}]", name)
                };
                lines.extend(under(title.get(lang), "  ", drawn(nodes, lang)));
            }
            Node::Question { words, yes, no } => {
                lines.push(words.get(lang).to_owned());
                lines.extend(arm(&text!("├─ はい", "├─ yes"), "│    ", yes, lang));
                lines.extend(arm(&text!("└─ いいえ", "└─ no"), "     ", no, lang));
            }
        }
    }
    lines
}

fn arm(answer: &Text, stem: &str, nodes: &[Node], lang: Lang) -> Vec<String> {
    if nodes.is_empty() {
        return vec![text!("{answer}: 下へ進む", "{answer}: go on below", answer).get(lang).into()];
    }
    under(answer.get(lang), stem, drawn(nodes, lang))
}

fn under(title: &str, stem: &str, lines: Vec<String>) -> Vec<String> {
    let lines = lines.into_iter().map(|line| format!("{stem}{line}"));
    std::iter::once(title.to_owned()).chain(lines).collect()
}
