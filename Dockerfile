ARG BASE=docker.io/library/node:22-bookworm-slim

FROM ${BASE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE}
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICES.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data && chmod +x dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/lianliankan

# This is the image's user "node". Kubernetes needs the number to see that it is not root.
USER 1000:1000
ENV NODE_ENV=production LIANLIANKAN_HOST=0.0.0.0 LIANLIANKAN_PORT=8080 LIANLIANKAN_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LIANLIANKAN_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["lianliankan"]
