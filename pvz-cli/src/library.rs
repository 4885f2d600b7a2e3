use pvz_commands::RuleSet;

/// The rule sets that a program offers, the default first. There is always one.
#[derive(Clone, Debug)]
pub struct Library(Vec<RuleSet>);

impl Library {
    pub fn stock() -> Self {
        Self(pvz_games::rule_sets())
    }

    /// Adds a rule set, in the place of any with its name and revision.
    pub fn add(&mut self, rule_set: RuleSet, is_default: bool) {
        let identity = |it: &RuleSet| (it.name(), it.rules().revision());
        let old = self.0.iter().position(|known| identity(known) == identity(&rule_set));
        let place = if is_default { 0 } else { old.unwrap_or(self.0.len()) };
        old.into_iter().for_each(|index| drop(self.0.remove(index)));
        self.0.insert(place, rule_set);
    }

    pub fn all(&self) -> Vec<RuleSet> {
        self.0.clone()
    }

    pub fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for name in self.0.iter().map(RuleSet::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The latest revision of the rule set called `name`, or of the default.
    pub fn find(&self, name: Option<&str>) -> Result<RuleSet, String> {
        let name = name.unwrap_or(self.0[0].name());
        let named = self.0.iter().filter(|known| known.name().eq_ignore_ascii_case(name));
        let latest = named.max_by_key(|known| known.rules().revision());
        latest.cloned().ok_or_else(|| format!("the rule sets are {}", self.names().join(", ")))
    }

    /// The rule set called `name`, or else the first, that reads scenarios.
    pub fn with_scenarios(&self, name: Option<&str>) -> Result<RuleSet, String> {
        let first = self.0.iter().find(|known| known.has_scenarios()).map(RuleSet::name);
        let found = self.find(name.or(first))?;
        if found.has_scenarios() {
            Ok(found)
        } else {
            Err(format!("the rule set {} has no scenarios", found.name()))
        }
    }

    /// The name of the run that the start screen offers, and whose daily run is the default: a mod's
    /// own, if it has one.
    pub fn featured(&self) -> &'static str {
        let stock = Self::stock().names();
        let runs = self.0.iter().filter(|it| it.rules().has_turns() && it.has_daily_run());
        runs.map(RuleSet::name)
            .find(|name| !stock.contains(name))
            .unwrap_or(pvz_games::FEATURED_RULES)
    }

    pub fn default_rule_set(&self) -> RuleSet {
        self.find(None).unwrap_or_else(|_| self.0[0].clone())
    }
}

#[test]
fn a_mods_own_expedition_is_the_featured_run() {
    let mut library = Library::stock();
    library.add(RuleSet::new(pvz_core::Rules::standard().named("sunny", 1)), true);
    assert_eq!(library.featured(), "expedition");
    library.add(pvz_adventure::Mod::new().expedition("trek", 1), false);
    assert_eq!(library.featured(), "trek");
}
