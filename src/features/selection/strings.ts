import { liveMessages } from '../../common/messages/page-messages.ts';

export const say = liveMessages('selection');
