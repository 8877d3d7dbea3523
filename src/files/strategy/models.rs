//! The learned models that a strategy's blocks name.

use super::Strategy;
use crate::base::{Path, Problem, Problems, Text};
use crate::language::catalogue::{Kind, Param};
use crate::language::models::{Calls, ModelId, Supplied};
use crate::language::{Call, actions};
use crate::text;

/// One argument of an enabled block that names a model.
struct Use {
    id: ModelId,
    path: Path,
    param: &'static Param,
    model: Supplied,
}

impl Strategy {
    /// The models that it needs to play, each once.
    pub fn models(&self) -> Vec<ModelId> {
        let mut ids = Vec::new();
        for Use { id, .. } in self.uses() {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    /// The arguments of its enabled blocks that name `id`.
    pub(crate) fn paths_of(&self, id: ModelId) -> Vec<Path> {
        self.uses().into_iter().filter(|it| it.id == id).map(|it| it.path).collect()
    }

    /// Refuses it if a model that it needs is missing, or is not of a kind that its block can use.
    pub fn check_models(&self) -> Result<(), Problems> {
        let problem = |it: Use| self.admit(&it).err().map(|why| Problem::error(it.path, why));
        let problems: Vec<_> = self.uses().into_iter().filter_map(problem).collect();
        if problems.is_empty() { Ok(()) } else { Err(Problems { problems }) }
    }

    /// The same among other strategies, where each message must say whose block it means.
    pub(crate) fn check_models_by_name(&self) -> Result<(), Problems> {
        self.check_models().map_err(|mut found| {
            for problem in &mut found.problems {
                let (title, why) = (self.title(), &problem.message);
                problem.message =
                    text!("作戦「{title}」: {why}", "in \"{title}\", {why}", title, why);
            }
            found
        })
    }

    fn admit(&self, Use { id, param, model, .. }: &Use) -> Result<(), Text> {
        let lacking = || model.fault().cloned().unwrap_or_else(|| missing(*id));
        let card = model.card().ok_or_else(lacking)?;
        let name = card.name.clone().unwrap_or_else(|| Text::same(id.to_string()));
        if card.game.game != self.game().name() {
            let (found, wanted) = (&card.game.name, &self.game().catalogue().name);
            return Err(text!(
                "モデル「{name}」は{found}を学習したものです。{wanted}のモデルを選んでください",
                "the model \"{name}\" learned {found}; choose one that learned {wanted}",
                name,
                found,
                wanted
            ));
        }
        match &param.kind {
            Kind::Model { learners, .. } if !learners.contains(&card.learner) => {
                let labels: Vec<_> = learners.iter().map(|learner| learner.label()).collect();
                let (found, wanted) =
                    (card.learner.label(), Text::join(&labels, &text!("、", ", ")));
                Err(text!(
                    "モデル「{name}」（{found}）は、このブロックでは使えません。使える種類: {wanted}",
                    "this block cannot use the model \"{name}\" ({found}); it takes: {wanted}",
                    name,
                    found,
                    wanted
                ))
            }
            _ => Ok(()),
        }
    }

    fn uses(&self) -> Vec<Use> {
        let catalogue = self.game().catalogue();
        // Most games have no such block, and their matches are set up by the million.
        if !catalogue.blocks.iter().flat_map(|spec| &spec.args).any(Param::takes_model) {
            return Vec::new();
        }
        let mut uses = Vec::new();
        for (path, block) in actions(self.blocks()) {
            let Some(call) = block.call() else { continue };
            let params = catalogue.block(&call.name).into_iter().flat_map(|spec| &spec.args);
            uses.extend(params.filter_map(|param| {
                let id = param.model_in(&call.args)?;
                Some(Use { id, path: path.key(&param.name), param, model: call.model.clone() })
            }));
        }
        uses
    }
}

impl Calls for Strategy {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.0.blocks.each_call(visit);
    }
}

fn missing(id: ModelId) -> Text {
    let advice = if cfg!(target_arch = "wasm32") {
        text!(
            "そのモデルのファイルか、モデルごと書き出した作戦を開いてください",
            "open its file, or the strategy exported with its model"
        )
    } else {
        text!("そのファイルを --model で指定してください", "give its file with --model FILE")
    };
    text!("モデル {id} がありません。{advice}", "the model {id} is missing; {advice}", advice)
}
