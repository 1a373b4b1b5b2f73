//! What several algorithms have in common.

pub(super) mod explanations;
pub(super) mod loops;
pub(super) mod rows;
pub(super) mod stairs_and_tunnels;
pub(super) mod steering;
pub(super) mod walls;
