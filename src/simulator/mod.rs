//! A discrete-event simulation that runs the production engine.
