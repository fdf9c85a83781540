// A term of a type parameter is a term of its bound.
import { defrel, eq, membero, type Term } from 'relato';

type Animal = { name: string };
type Pet = { name: string; tags: string[]; owner: { id: number } | null };
const isAda = defrel<[Animal]>((animal) => eq(animal, { name: 'Ada' }));

export const call = <T extends Animal>(x: Term<T>) => isAda(x);
export const compare = <T extends string>(x: Term<T>) => eq<string>(x, 'a');
export const member = <T>(x: Term<T>, list: Term<T[]>) => membero(x, list);
export const record = <T extends Pet>(x: Term<T>): Term<Pet> => x;
export const list = <T extends readonly number[]>(x: Term<T>): Term<readonly number[]> => x;
export const union = <T extends string | number>(x: Term<T>): Term<string | number> => x;
export const opaque = <T extends Date>(x: Term<T>): Term<Date> => x;
export const items = <T extends number>(x: Term<T[]>): Term<number[]> => x;
export const field = <T extends Animal>(x: Term<{ a: T }>): Term<{ a: Animal }> => x;
export const anything = <T>(x: Term<T>): Term<unknown> => x;
// @ts-expect-error: an animal need not be a pet.
export const narrower = <T extends Animal>(x: Term<T>): Term<Pet> => x;
