/** Runs inline in every page's `<head>`, so it and all that it imports must stay small. */
import { filterWhileParsing } from '../features/selection/first-paint.ts';
import { setUpLanding } from './landing.ts';

// In this order, since what the selection hides decides where the target is.
filterWhileParsing();
setUpLanding();
