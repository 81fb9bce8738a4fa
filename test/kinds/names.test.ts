import { tablesFor } from '../../shared/tables/tables';

const doubled = (named) =>
  named.map(({ name }) => name).filter((name, index, all) => all.indexOf(name) < index);

test("no kind's table or column has a name that is taken", () => {
  const tables = tablesFor([]);
  const columns = tables.flatMap((table) =>
    doubled(table.columns).map((name) => `${table.name}.csv: ${name}`),
  );
  expect([...doubled(tables), ...columns]).toEqual([]);
});
