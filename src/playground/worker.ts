import { answer, type Job } from './jobs.js';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(answer(data)));
