//! The declarations that apply to an element, from its attributes, the style sheets and its own style.

use std::cell::Cell;

use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, Rule, StyleSheet};
use usvg::roxmltree::{Document, Node};

use crate::error::{Result, refuse};

/// The most declarations, counted once for each selector that they follow.
const MAX_DECLARATIONS: usize = 1_000_000;
/// Bytes. Matching recurses for each part of a selector.
const MAX_SELECTOR: usize = 256;
/// The most steps of matching in a whole drawing. One selector alone could backtrack for years.
const MAX_STEPS: usize = 200_000_000;

pub(super) struct Styles<'a> {
    /// The least specific first.
    rules: Vec<Rule<'a>>,
    steps: Cell<usize>,
}

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document) -> Result<Self> {
        let is_css = |node: &Node| {
            let kind = node.attribute("type").unwrap_or_default();
            node.has_tag_name("style") && (kind.is_empty() || kind.eq_ignore_ascii_case("text/css"))
        };
        let sheets = document.descendants().filter(is_css).flat_map(|node| node.children());
        let (mut rules, mut declarations) = (Vec::new(), 0usize);
        for block in sheets.filter(Node::is_text).filter_map(|node| node.text()).flat_map(blocks) {
            let count = |mark| 1 + block.matches(mark).count();
            declarations = declarations.saturating_add(count(',').saturating_mul(count(':')));
            if declarations > MAX_DECLARATIONS {
                refuse!("its style sheets have more declarations than the limit of {MAX_DECLARATIONS}");
            }
            rules.extend(StyleSheet::parse(block).rules);
        }
        if rules.iter().any(|rule| rule.selector.to_string().len() > MAX_SELECTOR) {
            refuse!("a selector is longer than the limit of {MAX_SELECTOR} bytes");
        }
        rules.sort_by_cached_key(|rule| rule.selector.specificity());
        Ok(Self { rules, steps: Cell::new(0) })
    }

    /// Names and values, of which the later overrule the earlier. `is_styled` says which a style may set.
    pub fn cascade(
        &self,
        node: Node<'a, '_>,
        is_styled: fn(&str) -> bool,
    ) -> Result<Vec<(&'a str, &'a str)>> {
        let element = Matched { node, steps: &self.steps };
        let rules = self.rules.iter().filter(|rule| element.spend(1) && rule.selector.matches(&element));
        let own = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let declared = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(own);
        let mut declared: Vec<_> = declared.filter(|it| element.spend(1) && is_styled(it.name)).collect();
        if self.steps.get() > MAX_STEPS {
            refuse!("its style sheets take more steps to apply than the limit of {MAX_STEPS}");
        }
        declared.sort_by_key(|it| it.important);
        let attributes = node.attributes().filter(|it| it.namespace().is_none());
        let attributes = attributes.map(|it| (it.name(), it.value()));
        Ok(attributes.chain(declared.into_iter().map(|it| (it.name, it.value))).collect())
    }
}

/// Each outermost pair of braces, with what stands before it.
fn blocks(sheet: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0usize;
    sheet.split_inclusive(move |letter| {
        depth = (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
        letter == '}' && depth == 0
    })
}

/// An element as a selector sees it. Once the steps are spent, nothing matches.
struct Matched<'a, 'input, 'steps> {
    node: Node<'a, 'input>,
    steps: &'steps Cell<usize>,
}

impl Matched<'_, '_, '_> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() <= MAX_STEPS
    }
}

impl simplecss::Element for Matched<'_, '_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.node.parent_element().filter(|_| self.spend(1)).map(|node| Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let mut before = self.node.prev_siblings().skip(1).take_while(|_| self.spend(1));
        before.find(Node::is_element).map(|node| Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.spend(self.node.attributes().len()).then(|| self.node.attribute(name)).flatten();
        value.is_some_and(|value| self.spend(value.len() / 8) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
