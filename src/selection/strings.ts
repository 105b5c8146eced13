import { liveMessages } from '../client/live-messages.ts';

export const say = liveMessages('selection');
