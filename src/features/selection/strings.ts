import { pageMessages } from '../../common/messages/page-messages.ts';

export const say = pageMessages('selection');
