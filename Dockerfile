# redink with Python, for grading on macOS and Windows. See docs/sandbox.md.
#
#   docker build -t redink --build-arg PACKAGES="numpy pytest" .
#   docker run --rm --init --network none -v "${PWD}:/private/course" redink grade EXERCISE SUBMISSIONS --out results

FROM node:22-bookworm-slim AS build
WORKDIR /redink
COPY . .
# A checkout has sources to bundle. An installed package has only dist/, and no lock file.
RUN rm -rf node_modules \
    && if [ -d grader ]; then \
         npm ci --ignore-scripts && npm run bundle && npm prune --omit=dev --ignore-scripts; \
       else \
         npm install --omit=dev --ignore-scripts; \
       fi

FROM node:22-bookworm-slim
# Debian's packages for the compiled languages.
ARG COMPILERS=""
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 python3-venv util-linux $COMPILERS \
    && rm -rf /var/lib/apt/lists/*

# The exercise's Python packages, as pip names them. They lie where a submission may read them.
ARG PACKAGES=""
RUN python3 -m venv /opt/python \
    && if [ -n "$PACKAGES" ]; then set -f; /opt/python/bin/pip install --no-cache-dir $PACKAGES; fi
ENV PATH="/opt/python/bin:$PATH"

# A container has no namespaces to give, so submissions run in the user sandbox. Docker Desktop
# lets any user read a shared folder, whatever its permissions, but nobody except root gets past
# /private. So the course is mounted there, beside redink's own reference solutions.
RUN mkdir --mode=700 /private
COPY --from=build /redink /private/redink
WORKDIR /private/course
ENTRYPOINT ["node", "/private/redink/dist/cli.js"]
CMD ["doctor"]
