//! Labyrinth: walk to the goal through walls that only the manual shows.

mod maze;

use std::borrow::Borrow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub use self::maze::{Cell, Passages, SIZE, Walls};
use crate::module::{Module, Scene, Step, Verdict, flaws, require};
use crate::stream::Stream;
use crate::twist::{self, CHOICES};
use crate::vocabulary::{all_differ, first};
use crate::{Direction, Edgework, Level, WordSet};

const MAZES: usize = 9;

/// One maze of the manual.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    /// The two cells that identify the maze, in reading order.
    pub markers: [Cell; 2],
    /// The inner walls, which the bomb does not show.
    pub walls: Walls,
}

/// The rules of Labyrinth.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The mazes, in the reading order of their first markers.
    pub mazes: ArrayVec<Maze, MAZES>,
}

/// How a Master manual may change the procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// Use the walls of the next maze. After the last comes the first.
    NextMaze,
    /// The walls are mirrored from left to right. The rings are not.
    Mirrored,
    /// The goal counts only after the Defuser has been in this cell.
    Via(Cell),
    /// The left arrow steps right, and the right arrow steps left.
    CrossedArrows,
}

type Applied<'a> = twist::Applied<'a, Rules, Twist>;

impl Applied<'_> {
    /// The index of the maze whose walls count, given that of the maze with the markers.
    #[inline]
    fn maze(self, marked: usize) -> usize {
        if self.has(Twist::NextMaze) { (marked + 1) % self.mazes.len() } else { marked }
    }

    #[inline]
    fn course(self, marked: usize) -> Course {
        let walls = self.mazes[self.maze(marked)].walls;
        Course {
            passages: if self.has(Twist::Mirrored) { walls.mirrored() } else { walls }.passages(),
            via: self.find(|it| if let Twist::Via(cell) = it { Some(cell) } else { None }),
        }
    }

    /// Turns an arrow into the direction that it steps in, and that back into the arrow.
    #[inline]
    fn steer(self, way: Direction) -> Direction {
        if self.has(Twist::CrossedArrows) { way.mirrored() } else { way }
    }
}

/// What lies between the Defuser and the goal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Course {
    passages: Passages,
    /// A cell that has yet to be visited.
    via: Option<Cell>,
}

impl Course {
    /// Notes that the Defuser is in a cell. Returns whether that was the one to visit.
    #[inline]
    fn visit(&mut self, cell: Cell) -> bool {
        self.via.take_if(|via| *via == cell).is_some()
    }
}

/// For each direction, the bit set of cells from which that step leads toward the goal.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Route([u64; 4]);

impl Route {
    /// Searches breadth-first from the next cell to reach, until it comes to the Defuser's.
    #[inline]
    fn find(course: &Course, from: Cell, goal: Cell) -> Option<Self> {
        let (mut route, mut reached) = ([0; 4], course.via.unwrap_or(goal).bit());
        while reached & from.bit() == 0 {
            let approaches = course.passages.approaches(reached);
            let found = approaches.iter().fold(0, |a, b| a | b);
            if found == 0 {
                return None;
            }
            reached |= found;
            route = std::array::from_fn(|way| route[way] | approaches[way]);
        }
        Some(Self(route))
    }

    fn way(&self, from: Cell) -> Option<Direction> {
        first(self.0.map(|cells| cells & from.bit() != 0)).map(|way| Direction::ALL[way])
    }
}

flaws! {
    NotPerfect = "a maze does not have exactly one way between any two cells",
    RepeatedMaze = "two mazes are the same",
    SharedMarker = "two markers are in the same cell",
}

/// What the Defuser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// The two cells that identify the maze.
    pub markers: [Cell; 2],
    /// The Defuser's current cell.
    pub defuser: Cell,
    /// Where the Defuser must go.
    pub goal: Cell,
    /// The cells along each side.
    pub size: u8,
}

/// What the Defuser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Walk one cell this way.
    Step(Direction),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Device {
    view: View,
    /// The index of the maze that the markers identify.
    maze: usize,
    course: Course,
}

/// The path to the goal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number of the maze whose walls count, from 1.
    pub maze: usize,
    /// The Defuser's current cell.
    pub from: Cell,
    /// The arrows that lead from `from` to `goal`.
    pub steps: Vec<Direction>,
    /// The cell at which the path ends.
    pub goal: Cell,
    /// Whether the left and right arrows step the other way.
    pub is_crossed: bool,
}

pub(crate) struct Labyrinth;

impl Module for Labyrinth {
    const PLAYS: u32 = 1000;

    type Rules = Rules;
    type Twist = Twist;
    type Flaw = Flaw;
    type Device = Device;
    type View = View;
    type Move = Move;
    type Solution = Solution;
    type Notes = Option<(Course, Route)>;

    fn propose(level: Level, _: WordSet, stream: &mut Stream) -> Rules {
        let (count, size) = level.sized((4, 4), (MAZES, SIZE));
        let cells = stream.choose(2 * count, &Cell::all(size).collect::<Vec<_>>());
        let maze = |&[a, b]: &[Cell; 2]| Maze {
            markers: [a.min(b), a.max(b)],
            walls: Walls::carve(size, stream),
        };
        let mut mazes: ArrayVec<_, _> = cells.as_chunks().0.iter().map(maze).collect();
        mazes.sort_by_key(|maze| maze.markers);
        Rules { mazes }
    }

    fn twists(stream: &mut Stream) -> Option<[Twist; CHOICES]> {
        let via = Twist::Via(Cell::draw(SIZE, stream));
        Some([Twist::NextMaze, Twist::Mirrored, via, Twist::CrossedArrows])
    }

    fn filter(rules: &Rules, _: Level) -> Result<(), Flaw> {
        let (markers, walls): (Vec<_>, Vec<_>) =
            rules.mazes.iter().map(|it| (it.markers, it.walls)).unzip();
        require(walls.iter().all(|walls| walls.is_perfect()), Flaw::NotPerfect)?;
        require(all_differ(&walls), Flaw::RepeatedMaze)?;
        require(all_differ(markers.as_flattened()), Flaw::SharedMarker)
    }

    #[inline]
    fn deal(rules: Applied, _: &Edgework, stream: &mut Stream) -> Device {
        let maze = stream.index(rules.mazes.len());
        let (markers, size) = (rules.mazes[maze].markers, rules.mazes[maze].walls.size.0);
        let (mut course, defuser) = (rules.course(maze), Cell::draw(size, stream));
        course.visit(defuser);
        let too_near = course.passages.within(usize::from(size) - 1, defuser);
        // Terminates: even with no walls, some corner is as many steps away as a side has cells.
        loop {
            let goal = Cell::draw(size, stream);
            if too_near & goal.bit() == 0 {
                return Device { view: View { markers, defuser, goal, size }, maze, course };
            }
        }
    }

    fn view(device: &Device) -> impl Borrow<View> {
        &device.view
    }

    #[inline]
    fn solve(
        rules: Applied,
        view: &View,
        _: &Scene,
        notes: &mut Self::Notes,
    ) -> Option<Step<Move>> {
        let View { markers, defuser, goal, .. } = *view;
        if notes.is_none() {
            let course =
                rules.course(first(rules.mazes.iter().map(|m| m.markers[0] == markers[0]))?);
            *notes = Some((course, Route::find(&course, defuser, goal)?));
        }
        let (course, route) = notes.as_mut()?;
        if course.visit(defuser) {
            *route = Route::find(course, defuser, goal)?;
        }
        Some(Step::Make(Move::Step(rules.steer(route.way(defuser)?))))
    }

    #[inline]
    fn judge(
        rules: Applied,
        device: &mut Device,
        Move::Step(way): Move,
        _: &Scene,
        _: &mut Stream,
    ) -> Verdict {
        let Device { view, course, .. } = device;
        let Some(next) = course.passages.step(view.defuser, rules.steer(way)) else {
            return Verdict::Strike;
        };
        view.defuser = next;
        course.visit(next);
        Verdict::solved_if(next == view.goal && course.via.is_none())
    }

    fn solution(rules: Applied, device: &Device, _: Option<Move>, _: &Scene) -> Option<Solution> {
        let View { defuser: from, goal, .. } = device.view;
        let (mut course, mut at, mut steps) = (device.course, from, Vec::new());
        while at != goal || course.via.is_some() {
            let way = Route::find(&course, at, goal)?.way(at)?;
            steps.push(rules.steer(way));
            at = course.passages.step(at, way)?;
            course.visit(at);
        }
        let is_crossed = rules.has(Twist::CrossedArrows);
        Some(Solution { maze: rules.maze(device.maze) + 1, from, steps, goal, is_crossed })
    }

    fn rule_id(solution: &Solution) -> String {
        format!("labyrinth-{}", solution.maze)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check_flaws;

    #[test]
    fn every_flaw_is_caught() {
        check_flaws::<Labyrinth>(&[
            (Flaw::NotPerfect, |r| r.mazes[0].walls.below.0 = 0),
            (Flaw::NotPerfect, |r| r.mazes[0].walls.right_of.0 = u64::MAX),
            (Flaw::RepeatedMaze, |r| r.mazes[0].walls = r.mazes[8].walls),
            (Flaw::SharedMarker, |r| r.mazes[0].markers[1] = r.mazes[8].markers[0]),
        ]);
    }
}
