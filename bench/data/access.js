// Access control in the style of Zanzibar. access-rules.pl has the same rules.
import { conde, eq, facts, fresh, holds, not, tabled } from 'relato';

export function accessControl(tuples) {
  const tuple = facts(tuples);
  const actsAs = tabled((user, group) =>
    conde(
      eq(user, group),
      fresh((member) => [actsAs(user, member), tuple(group, 'member', member)]),
    ),
  );
  const reaches = tabled((kind, user, object) =>
    conde(
      fresh((subject) => [tuple(object, kind, subject), actsAs(user, subject)]),
      fresh((folder) => [tuple(object, 'parent', folder), reaches(kind, user, folder)]),
    ),
  );
  const verdict = (user, object) =>
    Number(holds([reaches('viewer', user, object), not(reaches('denied', user, object))]));
  return { tuple, verdict };
}
