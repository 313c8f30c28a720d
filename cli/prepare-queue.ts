import { prepareSnapshot } from '../queue/embedded.js';

await prepareSnapshot();
