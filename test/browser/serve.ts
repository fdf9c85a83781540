import { buildPageFor, startPlayground } from '../cli/server.js';

/** Serves today's page through the real command, so that every check runs under its content security policy. */
export default async function setup(project) {
  const { command } = project.getProvidedContext();
  buildPageFor(command);
  const { url, stop } = await startPlayground(command);
  project.provide('url', url);
  return stop;
}
